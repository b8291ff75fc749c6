// askform-site.js: the script of the playground's page.

import "./frame";

import { startPlayground } from "./playground";

startPlayground();
