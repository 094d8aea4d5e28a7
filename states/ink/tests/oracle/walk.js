// Plays stories with inkjs, for the tests to compare with.
// Answers each line of JSON, {source, walks, choices}, with one: {Ok: walks}, or {Err: why inkjs cannot play it}.
const readline = require("readline");
const vm = require("vm");
const { Compiler, CompilerOptions, Story } = require("inkjs/full");

const MOST_LINES = 2000;
const ERROR = 2;

const show = (text, tags) => text + (tags ?? []).filter((tag) => tag).map((tag) => ` #${tag}`).join("");

function walk(json, seed, mostChoices) {
  const story = new Story(json);
  const met = [];
  let failed = false;
  story.allowExternalFunctionFallbacks = true;
  story.onError = (_, kind) => (failed ||= kind === ERROR);
  for (let turn = 0, random = seed; turn < mostChoices; turn++) {
    for (let lines = 0; story.canContinue; ) {
      const line = show(story.Continue().replace(/\n+$/, ""), story.currentTags);
      if (line) met.push(line);
      if (failed) return [...met, "error"];
      if (line && ++lines === MOST_LINES) return met;
    }
    const choices = story.currentChoices;
    if (choices.length === 0) break;
    met.push(...choices.map((choice) => `* ${show(choice.text, choice.tags)}`));
    random = (random * 48271) % 2147483647;
    story.ChooseChoiceIndex(Math.floor(random / 7) % choices.length);
  }
  return met;
}

console.log = console.warn = console.error = () => {};
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { source, walks, choices } = JSON.parse(line);
  const errors = [];
  globalThis.play = () => {
    // After these warnings inkjs keeps quiet about errors on the same line, and drops the rest of it.
    const isFault = (message, kind) => kind === ERROR || /completely empty|Blank choice/.test(message);
    const note = (message, kind) => isFault(message, kind) && errors.push(message);
    const json = new Compiler(source, new CompilerOptions(null, [], false, note)).Compile().ToJson();
    if (errors.length > 0) throw errors[0];
    return Array.from({ length: walks }, (_, index) => walk(json, index + 1, choices));
  };
  let answer;
  try {
    answer = { Ok: vm.runInThisContext("play()", { timeout: 1500 }) };
  } catch (error) {
    answer = { Err: errors[0] ?? String(error) };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
});
