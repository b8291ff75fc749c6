// Imports against the libraries that write the requests and read the replies.

import assert from "node:assert/strict";
import { test } from "node:test";

import { RunAgentInputSchema, RunFinishedEventSchema } from "@ag-ui/core/schemas";
import { z } from "zod";

import { askform, file } from "./support/cli.ts";

const replyTo = (request, reply) => JSON.parse(askform("import", file(request), file(reply, "txt")));

const Size = z.enum(["small", "large"]).meta({ id: "Size" });
const Order = z.object({
  remark: z.string().nullable(),
  price: z.number().positive().lt(100),
  copies: z.int().positive().nullish(),
  size: Size,
  spare: Size.nullable().describe("A second size?"),
  sizes: z.array(Size),
  printer: z.literal("hall"),
  agreed: z.literal(true),
  sides: z.literal([1, 2]),
  dpi: z.union([z.literal(300), z.literal(600)]),
  job: z.uuid(),
  mail: z.email(),
  day: z.iso.date(),
  at: z.iso.datetime(),
  blank: z.string().max(0),
  staple: z.boolean().default(true),
});

for (const target of ["draft-2020-12", "draft-7", "draft-4", "openapi-3.0"]) {
  test(`zod accepts the answers to a schema that it wrote as ${target}`, () => {
    const request = { message: "Print", requestedSchema: z.toJSONSchema(Order, { target }) };
    const same = { size: "large", sizes: ["small"], printer: "hall", job: "123e4567-e89b-12d3-a456-426614174000", mail: "kim@example.com", day: "2027-03-15", at: "2027-03-15T09:30:00Z" };
    const reply = { ...same, price: "0,5", agreed: "yes", sides: "2", dpi: "600" };
    const { content } = replyTo(request, reply);
    assert.deepEqual(content, { ...same, remark: null, price: 0.5, spare: null, agreed: true, sides: 2, dpi: 600, blank: "", staple: true });
    assert.deepEqual(Order.parse(content), content);
    for (const [key, value] of Object.entries({ price: 0, copies: 0, sides: 3, job: "7", at: "2027-03-15T09:30:00+01:00" })) {
      assert.ok(!Order.safeParse({ ...content, [key]: value }).success);
      assert.throws(() => replyTo(request, { ...reply, [key]: value }), new RegExp(`'${key}'`));
    }
  });
}

const Desk = z.object({ side: z.enum(["window", "aisle"]), floor: z.int().min(0) });
const finished = (...interrupts) => RunFinishedEventSchema.parse({ type: "RUN_FINISHED", threadId: "t", runId: "r", outcome: { type: "interrupt", interrupts } });

test("AG-UI's schemas take the resume of a run unchanged", () => {
  const event = finished(
    { id: "mail", reason: "tool_call", toolCallId: "c1", message: "Send it?", subagentRunId: "mailer", expiresAt: "2999-01-01T00:00:00Z" },
    { id: "desk", reason: "input_required", message: "Book a desk", responseSchema: z.toJSONSchema(Desk) },
    { id: "sure", reason: "confirmation", message: "Sure?" },
    { id: "name", reason: "input_required", responseSchema: z.toJSONSchema(z.string().nullable()) },
  );
  const { resume } = replyTo(event, "1: deny\n2: aisle\n3: 0\n4: no\nnote: tomorrow");
  assert.deepEqual(RunAgentInputSchema.parse({ threadId: "t", runId: "r2", messages: [], resume }).resume, resume);
  const metadata = { "askform/note": "tomorrow" };
  assert.deepEqual(resume, [
    { interruptId: "mail", status: "resolved", payload: { approved: false }, metadata },
    { interruptId: "desk", status: "resolved", payload: Desk.parse({ side: "aisle", floor: 0 }), metadata },
    { interruptId: "sure", status: "resolved", payload: false, metadata },
    { interruptId: "name", status: "cancelled", metadata },
  ]);
});

test("an expired run gets neither a form nor a resume", () => {
  const event = finished({ id: "late", reason: "confirmation", expiresAt: new Date(Date.now() - 1000).toISOString() });
  assert.throws(() => askform("import", file(event)), /"late" expired/);
  assert.throws(() => replyTo(event, "y"), /"code":"expired"/);
});
