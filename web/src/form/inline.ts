// The script of an inline fragment. Package web fills in the three names in capitals.

import { mount } from "./mount";
import { browserStores } from "./storage";
import type { Piece, Place } from "./types";

declare const PIECES: Piece[];

// A fragment is found by its id, because a host may run the script from anywhere in the page.
const template = document.querySelector<HTMLTemplateElement>("#INSTANCE_ID>template")!;
const host = template.parentNode as Place["host"];
const card = template.content.lastChild as HTMLElement;

// Declarative shadow roots do not survive innerHTML.
host.attachShadow({ mode: "open" }).append(template.content);
template.remove();
host.dataset.engine = "none";

addEventListener("storage", mount({ host, card, key: "askform:DRAFT_KEY", stores: browserStores }, PIECES).catchUp);
