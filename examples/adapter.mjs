// A toy engine and its adapter: permspec run --engine "exec:node examples/adapter.mjs"
import { createInterface } from "node:readline";

export const capabilities = ["tool:Bash", "mode:default"]; // Probes that need more are skipped.

function matches(rule, command) {
  const pattern = rule === "Bash" ? "*" : /^Bash\((.*)\)$/s.exec(rule)?.[1].replace(/:\*$/, " *");
  return pattern?.endsWith("*") ? command.startsWith(pattern.slice(0, -1)) : command === pattern;
}

// Call your own engine here. This one knows nothing of compound commands.
export function evaluate({ settings, input }) {
  for (const decision of ["deny", "ask", "allow"]) {
    for (const [scope, { permissions }] of Object.entries(settings)) {
      const rule = permissions?.[decision]?.find?.((rule) => matches(rule, input.command));
      if (rule) return { decision, rule, scope };
    }
  }
  return { decision: "abstain" }; // No rule matched, so the mode decides.
}

const isTested = "NODE_TEST_CONTEXT" in process.env; // suite.test.mjs calls `evaluate` itself.
for await (const line of isTested ? [] : createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  const hello = { protocol: 1, name: "toy-javascript", version: "0.1", capabilities };
  console.log(JSON.stringify(message.op === "hello" ? hello : evaluate(message)));
}
