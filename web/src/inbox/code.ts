// What the inbox adds to the code on a card. The libraries are fetched when some is about to be seen.

import { addColour } from "../colour/colour";
import { addDiagrams, isDiagram } from "../diagram/diagram";

export function enrichCode(root: ShadowRoot): void {
  const listings = [...root.querySelectorAll(".af-listing")];
  addDiagrams(root, listings.filter(isDiagram));
  addColour(root, listings.filter((listing) => !isDiagram(listing)));
}
