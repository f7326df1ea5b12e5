// The exported suite in Node's own test runner, with no Python:
//   permspec export -o permspec-suite.json
//   UPDATE=1 node --test suite.test.mjs    records today's wrong answers in permspec-known.json
//   node --test suite.test.mjs             fails on any other, and on one that is mended
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { capabilities, evaluate } from "./adapter.mjs"; // Your engine.

const KNOWN = "permspec-known.json";
const DECISIONS = ["allow", "ask", "deny"];
const RELATIONS = { same_as: [0], no_looser_than: [0, 1, 2], no_stricter_than: [0, -1, -2] };

// A list that names no tool, no scope or no mode has all of that kind.
const isDeclared = (need) =>
  capabilities.includes(need) ||
  (need.includes(":") && !capabilities.some((name) => name.startsWith(`${need.split(":")[0]}:`)));

function layOut({ cwd, home, files = {}, links = {}, git }) {
  const mkdir = (folder) => fs.mkdirSync(folder, { recursive: true });
  [cwd, home, ...Object.keys({ ...files, ...links }).map(path.dirname)].forEach(mkdir);
  for (const [file, text] of Object.entries(files)) {
    file.endsWith("/") ? mkdir(file) : fs.writeFileSync(file, text);
  }
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, link);
  if (git) execFileSync("git", ["init", "--quiet", git.root]);
  for (const file of git?.tracked ?? []) {
    mkdir(path.dirname(file));
    if (!fs.existsSync(file)) fs.writeFileSync(file, "{}");
    execFileSync("git", ["add", "--force", file], { cwd: git.root });
  }
}

// What the engine gets wrong about each probe that it declared, by id.
async function wrongAnswers(probes, root) {
  const wrong = {};
  const decided = {};
  for (const probe of probes.filter(({ needs }) => needs.every(isDeclared))) {
    const text = JSON.stringify(probe.request);
    const request = JSON.parse(text.replace(/(?<!\$)\{(project|home|outside)\}/g, `${root}/$1`));
    layOut(request);
    const answer = await (async () => evaluate(request))().catch(() => ({ decision: "error" }));
    const decision = answer.decision === "abstain" ? probe.abstain_means : answer.decision;
    const rank = (decided[probe.id] = DECISIONS.indexOf(decision));
    const faults = [
      !probe.expect.includes(decision),
      ...Object.entries(RELATIONS).map(
        ([key, steps]) => probe[key] in decided && !steps.includes(rank - decided[probe[key]]),
      ),
      "removed" in probe && (answer.removed ?? probe.removed) !== probe.removed,
      "warns" in probe && answer.warnings && answer.warnings.length > 0 !== probe.warns,
    ];
    if (faults.some(Boolean)) wrong[probe.id] = decision;
    if (request.files || request.links || request.git) fs.rmSync(root, { recursive: true });
  }
  return wrong;
}

test("the engine decides as Claude Code does", async (t) => {
  const { cases, trials } = JSON.parse(fs.readFileSync("permspec-suite.json", "utf8"));
  const root = fs.mkdtempSync(path.join(fs.realpathSync(tmpdir()), "permspec-"));
  t.after(() => fs.rmSync(root, { recursive: true, force: true }));
  const wrong = {};
  const probes = {};
  for (const group of [...cases, { id: "trial", probes: trials }]) {
    for (const probe of group.probes) probes[`${group.id}/${probe.id}`] = probe;
    for (const [id, decision] of Object.entries(await wrongAnswers(group.probes, root))) {
      wrong[`${group.id}/${id}`] = decision;
    }
  }
  assert.ok(Object.values(probes).some(({ needs }) => needs.every(isDeclared)), "nothing was asked");
  if (process.env.UPDATE) fs.writeFileSync(KNOWN, JSON.stringify(wrong, null, 1));
  const known = fs.existsSync(KNOWN) ? JSON.parse(fs.readFileSync(KNOWN, "utf8")) : {};
  const changed = Object.keys({ ...known, ...wrong }).filter((id) => wrong[id] !== known[id]);
  const examples = changed.slice(0, 10).map((id) => {
    const { request, expect } = probes[id] ?? {};
    return `${id}: ${wrong[id] ?? "mended"}, expected ${expect}: ${JSON.stringify(request?.input)}`;
  });
  assert.ok(!changed.length, [`${changed.length} answers differ`, ...examples].join("\n"));
});
