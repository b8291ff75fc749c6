// The script for a form that needs none of the pieces in index.ts. Most decisions are such.

import "./form";
import "./keys";
import "./start";
