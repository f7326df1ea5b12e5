# Answers of the pinned release, too particular to demand of other engines.
version: 1
cases:
  - id: the-current-directory-is-known-to-a-deny
    mode: bypassPermissions
    settings: {user: {deny: ["Read(/{project}/secrets/**)"]}}
    probes:
      variable: {bash: 'cat "$PWD/secrets/k"', expect: deny}
      substitution: {bash: 'cat "$(pwd)/secrets/k"', expect: deny}
      control: {bash: 'cat "$(frob)/secrets/k"', expect: allow}

  - id: only-a-plain-copy-reads-what-may-not-be-edited
    mode: bypassPermissions
    settings: {project: {deny: [Edit(src/**)]}}
    files: [src/app.ts]
    probes:
      plain: {bash: cp -f src/app.ts b, expect: allow}
      recursive: {bash: cp -r src/app.ts b, expect: deny}
      wrapped: {bash: nice cp src/app.ts b, expect: deny}
      moved: {bash: mv src/app.ts b, expect: deny}

  - id: a-lone-dash-is-a-file
    settings: {project: {deny: [Read(./-)]}}
    probes:
      dash: {bash: cat -, expect: deny}
      control: {bash: cat -n, expect: allow}

  - id: a-shell-read-is-allowed-by-where-a-link-leads
    settings: {user: {allow: ["Read(/{outside}/**)"]}}
    files: ["{outside}/data.txt"]
    links: {out: "{outside}"}
    probes:
      shell: {bash: cat out/data.txt, expect: allow}
      tool: {read: out/data.txt, expect: ask}

  - id: the-sandbox-knows-the-operands-of-dd
    settings: {user: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}}}
    probes:
      dd: {bash: dd if=a of=b, expect: allow}
      control: {bash: frob if=a of=b, expect: ask}

  - id: a-rule-for-a-pipeline-holds-where-a-command-prompts
    settings: {project: {allow: [Bash(frob *)], deny: [Bash(frob * | zap *)]}}
    probes:
      whole: {bash: frob a | zap b, expect: deny}
      control: {bash: frob a | wibble b, expect: ask}
