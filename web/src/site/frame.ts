// What the playground's page and the gallery's both begin with.

import "../askform";

import { define } from "../element/api";
import { drawDataSource } from "./data-source";
import { keepSwitches } from "./session";

define("example-data-source", drawDataSource);
keepSwitches();
