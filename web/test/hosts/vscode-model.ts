// An extension that plays the model in VS Code's chat. For each message it asks the test which tool
// to call, and reports the result.

import * as vscode from "vscode";

const test = (path, body) => fetch(process.env.SCRIPTED_MODEL + path, { method: "POST", body: JSON.stringify(body) });
const toolNamed = (name) => vscode.lm.tools.find((tool) => tool.name.endsWith(name));

async function takeTurn(request, _context, stream, token) {
  const { name, input } = await (await test("/turn", { prompt: request.prompt })).json();
  const options = { input, toolInvocationToken: request.toolInvocationToken };
  const { content } = await vscode.lm.invokeTool(toolNamed(name).name, options, token);
  stream.markdown("Done.");
  await test("/result", content.map((part) => part.value ?? "").join("\n"));
}

export async function activate() {
  vscode.lm.registerLanguageModelChatProvider("scripted", {
    provideLanguageModelChatInformation: () => [{
      id: "scripted", name: "Scripted", family: "scripted", version: "1", maxInputTokens: 1e5, maxOutputTokens: 1e4,
      isDefault: true, isUserSelectable: true, capabilities: { toolCalling: true },
    }],
    provideLanguageModelChatResponse: async () => undefined,
    provideTokenCount: async () => 1,
  });
  vscode.chat.createChatParticipant("scripted.agent", takeTurn);
  await vscode.lm.selectChatModels({ vendor: "scripted" }); // Until it is asked for, the chat does not list it.
  while (!toolNamed("elicitation_ask")) {
    await vscode.commands.executeCommand("workbench.mcp.startServer", "*");
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  await vscode.commands.executeCommand("workbench.action.chat.open");
  await test("/ready", {});
}
