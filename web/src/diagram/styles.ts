/**
 * A drawing is always made for white paper, because that is what its author's own fills suit. In the dark it is
 * inverted as a whole, which keeps its contrast. The image takes no pointer, so no menu and no drag can open it
 * as a document. Folded lines have no height but can take the focus, so the keys reach them as any others.
 */
export const diagramStyles = `
.af-diagram {
  padding: 12px;
  overflow-x: auto;
  outline-offset: -2px;
  background: #fff;
  scrollbar-color: #888 #0000;

  img {
    display: block;
    height: auto;
    margin-inline: auto;
    pointer-events: none;
  }

  @media (prefers-color-scheme: dark) {
    filter: invert(0.9) hue-rotate(180deg);
  }
}

.af-diagram-tools {
  padding: 6px 8px;
  border-top: 1px solid #8885;

  button {
    padding: 4px 10px;
    font-size: 13px;
  }
}

.af-listing:has(> .af-diagram-tools > [aria-expanded="false"]) .af-lines {
  width: auto;
  padding-block: 0;

  > div:not(.af-comment) {
    height: 0;
    min-height: 0;
    overflow: clip;
  }
}

.af-card:not([data-af-closed]) .af-diagram:has(~ * [data-af-line]) {
  cursor: pointer;
}

.af-undrawn {
  padding: 4px 8px;
  border-bottom: 1px solid #8885;
  font-size: 13px;
}`;
