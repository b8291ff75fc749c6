// askform-site.js: the script of the playground's page and of the gallery's.

import "./from-file"; // First: defining the element starts the module.
import "../askform";

import { startGallery } from "./gallery";
import { startPlayground } from "./playground";
import { keepSwitches } from "./session";

keepSwitches();
if (document.getElementById("editor")) startPlayground();
else startGallery();
