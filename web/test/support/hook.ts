// What the tests of Claude Code's hooks ask, and how the page answers.

export const questions = [{
  question: "Which database?", header: "Database", multiSelect: false,
  options: [{ label: "Postgres", description: "A server" }, { label: "SQLite", description: "A file" }],
}];

/** Answers the open form, and waits until it has closed. */
export async function choose({ form }, label, note) {
  await form.radio(label).first().check();
  if (note && label == "Deny") {
    await form.textbox("Why not").fill(note);
  } else if (note) {
    await form.element.getByText("Add a note").click();
    await form.textbox("Note").fill(note);
  }
  const answered = await form.element.elementHandle();
  await form.submit();
  await form.page.waitForFunction((element) => element.dataset.state != "open", answered);
}
