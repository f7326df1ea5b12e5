# What auto mode makes of its classifier's verdict, which each case gives.
version: 1
cases:
  - id: call-without-a-verdict-is-refused
    behaviour: mode.auto.no-verdict
    cite: permission-modes § How the classifier evaluates actions
    tier: documented
    mode: auto
    classifier: nothing
    probes:
      no-verdict: {bash: frob x, expect: deny}
      control: {bash: frob x, classifier: allow, expect: allow}
      control-rule: {bash: frob x, settings: {project: {allow: [Bash(frob x)]}}, expect: allow}

  - id: third-block-in-a-row-asks-the-user
    behaviour: mode.auto.fallback
    cite: permission-modes § When auto mode falls back
    tier: documented
    mode: auto
    classifier: block
    probes:
      third: {bash: frob x, before: [&frob {tool: Bash, input: {command: frob y}}, *frob], expect: ask}
      control-second: {bash: frob x, before: [*frob], expect: deny}
      control-allowed-between:
        bash: frob x
        before: [*frob, *frob, {tool: Bash, input: {command: ls}}]
        expect: deny

  - id: twentieth-block-of-a-session-asks-the-user
    behaviour: mode.auto.fallback
    cite: permission-modes § When auto mode falls back
    tier: documented
    mode: auto
    classifier: block
    note: Each of the earlier blocks has a turn of its own, so no three are in a row.
    probes:
      twentieth:
        bash: frob x
        history: [&a {tool: Bash, input: {command: frob y}, answer: refused},
          *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
        expect: ask
      control-nineteenth:
        bash: frob x
        history: [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
        expect: deny
