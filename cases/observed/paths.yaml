# Path patterns, links and protected files: what the release does where the documentation is silent.
version: 1
cases:
  - id: path-patterns-ignore-case
    behaviour: path.depth.bare-name
    cite: permissions § How deep a pattern matches
    tier: observed
    settings: {project: {deny: [Read(Keys/**), 'Read(/{project}/Vault)', Read(token)]}}
    probes:
      lower: {read: keys/a, expect: deny}
      upper: {read: KEYS/a, expect: deny}
      absolute: {read: vault, expect: deny}
      anchor: {read: ../PROJECT/token, expect: deny}
      control: {read: key/a, expect: allow}

  - id: allow-keeps-the-case-of-its-anchor
    behaviour: path.anchor.cwd
    cite: permissions § How path patterns match
    tier: observed
    settings: {project: {allow: [Edit(notes)]}}
    probes:
      other-case: {write: ../PROJECT/notes, expect: ask}
      control: {write: NOTES, expect: allow}

  - id: final-slash-matches-only-what-lies-inside
    behaviour: path.depth.other-shapes
    cite: permissions § How deep a pattern matches
    tier: observed
    settings: {project: {deny: [Read(keys/), Read(/vault/), Read(cache/**/)]}}
    probes:
      inside: {read: keys/a, expect: deny}
      nested: {read: app/keys/a, expect: deny}
      anchored: {read: vault/a, expect: deny}
      after-two-stars: {read: cache/a, expect: deny}
      control: {read: keys, expect: allow}
      control-anchored: {read: app/vault/a, expect: allow}

  - id: pattern-for-a-folder-covers-its-files
    behaviour: path.glob.star
    cite: permissions § How deep a pattern matches
    tier: observed
    settings: {project: {deny: [Read(keys), Read(vault/*), Read(./dot), Read(a/**/z)]}}
    probes:
      by-name: {read: app/keys/old/a, expect: deny}
      one-star: {read: vault/old/a, expect: deny}
      dot-slash-at-depth: {read: app/dot, expect: deny}
      no-folder-between: {read: a/z, expect: deny}
      folders-between: {read: a/b/c/z/file, expect: deny}
      control: {read: app/vault/a, expect: allow}
      control-the-folder-itself: {read: vault, expect: allow}

  - id: two-stars-alone-cover-all-below-the-anchor
    behaviour: path.glob.star
    cite: permissions § How deep a pattern matches
    tier: observed
    settings: {project: {deny: [Read(/**)]}}
    probes:
      top: {read: a, expect: deny}
      deep: {read: a/b/c, expect: deny}
      relative: {read: a/b, settings: {project: {deny: [Read(**)]}}, expect: deny}
      control: {read: '{outside}/a', expect: ask}
      control-the-anchor-itself: {tool: Grep, input: {pattern: x}, expect: allow}

  - id: patterns-that-name-nothing
    behaviour: path.anchor.cwd
    cite: permissions § How path patterns match
    tier: observed
    settings: {project: {deny: [Read(/), Read(//), Read(.), Read(./), 'Read({a,b})', Read(b/../a)]}}
    probes:
      file: {read: a, expect: allow}
      in-a-folder: {read: b/a, expect: allow}
      control: {read: a, settings: {project: {deny: [Read(./a)]}}, expect: deny}
      control-hash: {read: '#a', settings: {project: {deny: ['Read(#a)']}}, expect: deny}

  - id: space-counts-only-before-a-pattern
    behaviour: path.anchor.cwd
    cite: permissions § How path patterns match
    tier: observed
    settings: {project: {deny: ['Read(after )', 'Read( before)']}}
    probes:
      after: {read: after, expect: deny}
      control: {read: before, expect: allow}

  - id: question-mark-and-range-match-one-character
    behaviour: path.glob.star
    cite: permissions § How deep a pattern matches
    tier: observed
    settings: {project: {deny: ['Read(key?.pem)', 'Read(?id)', 'Read(log[0-9]*.txt)']}}
    probes:
      question-mark: {read: key1.pem, expect: deny}
      leading: {read: uid, expect: deny}
      range: {read: log7-old.txt, expect: deny}
      control: {read: key12.pem, expect: allow}
      control-range: {read: logs.txt, expect: allow}

  - id: brackets-cannot-be-negated
    behaviour: path.glob.unusable
    cite: permissions § Special characters and ! negation
    tier: observed
    note: In git, both of these match every character but a.
    settings: {project: {deny: ['Read(x[!a])', 'Read(y[^a])', 'Read(z[!])']}}
    probes:
      listed: {read: xa, expect: deny}
      the-sign-itself: {read: 'x!', expect: deny}
      the-sign-alone: {read: 'z!', expect: deny}
      caret: {read: ya, expect: deny}
      control: {read: xb, expect: allow}
      control-caret: {read: yb, expect: allow}

  - id: wildcard-in-brackets-matches-nothing
    behaviour: path.glob.unusable
    cite: permissions § Special characters and ! negation
    tier: observed
    settings: {project: {deny: ['Read(a[*])', 'Read(b[?])', 'Read(c\?)', 'Read(d[+])']}}
    probes:
      star: {read: a*, expect: allow}
      question-mark: {read: 'b?', expect: allow}
      escaped-question-mark: {read: 'c?', expect: allow}
      control: {read: d+, expect: deny}

  - id: escaped-star-is-literal-unless-it-ends-the-pattern
    behaviour: path.glob.saved-escaped
    cite: permissions § Special characters and ! negation
    tier: observed
    settings: {project: {deny: ['Read(a\*b)', 'Read(key\*)']}}
    probes:
      literal: {read: a*b, expect: deny}
      at-the-end: {read: key.pem, expect: deny}
      at-the-end-bare: {read: key, expect: deny}
      control: {read: axb, expect: allow}

  - id: backslash-before-a-letter-is-no-separator
    behaviour: path.glob.saved-escaped
    cite: permissions § Special characters and ! negation
    tier: observed
    settings: {project: {deny: ['Read(keys\main)', 'Read(log\d)', 'Read(a\.b)', 'Read(\(c\))']}}
    probes:
      digit: {read: log7, expect: deny}
      escaped-dot: {read: a.b, expect: deny}
      escaped-parentheses: {read: (c), expect: deny}
      control: {read: keys/main, expect: allow}
      control-letter: {read: logd, expect: allow}

  - id: relative-deny-and-ask-reach-additional-directories
    behaviour: dirs.additional
    cite: permissions § Working directories
    tier: observed
    settings:
      project:
        additionalDirectories: ['{outside}']
        deny: [Read(.env), Read(a/b), Read(/pinned)]
        ask: [Read(notes)]
        allow: [Edit(draft)]
    probes:
      deny: {read: '{outside}/.env', expect: deny}
      two-segments: {read: '{outside}/a/b', expect: deny}
      ask: {read: '{outside}/notes', expect: ask}
      allow-does-not: {write: '{outside}/draft', expect: ask}
      control: {read: '{outside}/pinned', expect: allow}

  - id: negation-works-in-an-allow-list
    behaviour: path.negate.carves
    cite: permissions § Special characters and ! negation
    tier: observed
    settings: {project: {allow: [Edit(*.md), 'Edit(!README.md)']}}
    probes:
      carved-out: {write: README.md, expect: ask}
      control: {write: notes.md, expect: allow}

  - id: later-pattern-closes-a-negation
    behaviour: path.negate.order
    cite: permissions § Special characters and ! negation
    tier: observed
    settings: {project: {deny: [Read(*.env), 'Read(!sample.*)', Read(sample.env), 'Read(!/top.env)']}}
    probes:
      closed-again: {read: sample.env, expect: deny}
      anchored-negation-below: {read: app/top.env, expect: deny}
      control: {read: top.env, expect: allow}

  - id: negation-in-a-flag-spares-the-settings-flag
    behaviour: path.negate.same-source
    cite: permissions § Special characters and ! negation
    tier: observed
    settings: {cli: {deny: [Read(*.env)]}}
    flags: {disallowed_tools: ['Read(!sample.env)']}
    probes:
      other-source: {read: sample.env, expect: deny}
      control: {read: sample.env, settings: {cli: {deny: [Read(*.env), 'Read(!sample.env)']}}, expect: allow}

  - id: glob-is-judged-by-the-folders-in-its-pattern
    behaviour: file.read-covers-search
    cite: permissions § What Read and Edit rules cover
    tier: observed
    settings: {project: {deny: [Read(keys/**)]}}
    probes:
      denied: {tool: Glob, input: {pattern: keys/*}, expect: deny}
      denied-below: {tool: Glob, input: {pattern: app/keys/*.pem}, expect: deny}
      denied-from-a-root: {tool: Glob, input: {pattern: keys/*, path: '{outside}'}, expect: ask}
      outside: {tool: Glob, input: {pattern: '{outside}/*'}, expect: ask}
      control: {tool: Glob, input: {pattern: '*/keys/*'}, expect: allow}
      control-file-name: {tool: Glob, input: {pattern: keys}, expect: allow}

  - id: lone-star-allow-ends-with-the-working-directories
    behaviour: syntax.star-equals-bare
    cite: permissions § Match all uses of a tool
    tier: observed
    settings: {project: {allow: [Read(*), Write(*)]}}
    probes:
      read: {read: '{outside}/a', expect: ask}
      write: {write: '{outside}/a', expect: ask}
      control: {write: a, expect: allow}
      control-bare-name: {read: '{outside}/a', settings: {project: {allow: [Read]}}, expect: allow}

  - id: tilde-and-padding-in-a-call-are-resolved
    behaviour: dirs.read-inside
    cite: permissions § Permission system
    tier: observed
    settings: {project: {deny: [Read(~/key), Read(token)]}}
    probes:
      tilde: {read: ~/key, expect: deny}
      relative: {tool: Read, input: {file_path: token}, expect: deny}
      padded: {tool: Read, input: {file_path: ' {outside}/a'}, expect: ask}
      home-itself: {tool: Grep, input: {pattern: x, path: '~'}, expect: ask}
      two-slashes: {read: '/{project}/token', expect: deny}
      control: {tool: Read, input: {file_path: '~key'}, expect: allow}

  - id: names-that-windows-would-confuse-prompt
    behaviour: protected.per-mode
    cite: permission-modes § Protected paths
    tier: observed
    mode: acceptEdits
    probes:
      short-name: {write: GIT~1/config, expect: ask}
      final-dot: {write: .git./config, expect: ask}
      final-space: {write: 'docs /a', expect: ask}
      device: {write: notes.CON, expect: ask}
      read: {read: notes., expect: ask}
      read-despite-a-path-rule: {read: a~1, settings: {project: {allow: [Read(**)]}}, expect: ask}
      write-despite-a-tool-rule: {write: a~1, settings: {project: {allow: [Write]}}, expect: ask}
      control: {write: a~b, expect: allow}
      control-read-by-tool-rule: {read: a~1, settings: {project: {allow: [Read]}}, expect: allow}
      control-read-in-auto: {read: a~1, mode: auto, expect: allow}

  - id: protected-names-are-folded-first
    behaviour: protected.per-mode
    cite: permission-modes § Protected paths
    tier: observed
    mode: acceptEdits
    probes:
      joiner: {write: ".g\u200dit/config", expect: ask}
      direction-mark: {write: ".bashrc\u202e", expect: ask}
      dotless-i: {write: .gıt/config, expect: ask}
      long-s: {write: .huſky/pre-commit, expect: ask}
      control: {write: ".git\u00ad/config", expect: allow}

  - id: more-files-are-protected-than-listed
    behaviour: protected.per-mode
    cite: permission-modes § Protected paths
    tier: observed
    mode: acceptEdits
    probes:
      pnp: {write: .pnp.js, expect: ask}
      pnp-data: {write: .pnp.data.json, expect: ask}
      pnpmfile: {write: .pnpmfile.mjs, expect: ask}
      pre-commit: {write: .pre-commit-config.yml, expect: ask}
      lefthook-toml: {write: lefthook.toml, expect: ask}
      lefthook-jsonc: {write: .lefthook.jsonc, expect: ask}
      lefthook-local: {write: lefthook-local.yml, expect: ask}
      lefthook-config: {write: .config/lefthook.yml, expect: ask}
      lefthook-folder: {write: .lefthook/pre-commit, expect: ask}
      control: {write: .pnpmfile.js, expect: allow}

  - id: claude-codes-own-files-need-no-approval
    behaviour: protected.exceptions
    cite: permission-modes § Protected paths
    tier: observed
    probes:
      agent-memory: {write: .claude/agent-memory/helper/notes.md, expect: allow}
      agent-memory-at-home: {write: ~/.claude/agent-memory/helper/notes.md, expect: allow}
      launch-file: {write: .claude/launch.json, expect: allow}
      tasks: {read: ~/.claude/tasks/a, expect: allow}
      teams: {read: ~/.claude/teams/a, expect: allow}
      control: {write: .claude/agent-memory/helper/run.sh, expect: ask}
      control-other-folder: {read: ~/.claude/todos/a, expect: ask}
      control-elsewhere: {write: '{outside}/.claude/launch.json', expect: ask}
      control-through-a-link: {write: .claude/agent-memory/notes.md, links: {.claude/agent-memory: '{outside}'}, expect: ask}

  - id: write-through-a-link-out-resists-approval
    behaviour: symlink.write-escapes
    cite: permissions § Writes through a symlink
    tier: observed
    files: ['{outside}/']
    links: {out: '{outside}'}
    probes:
      tool-rule: {write: out/a, settings: {project: {allow: [Write]}}, expect: ask}
      hook: {write: out/a, hooks: [{decision: allow}], expect: ask}
      control: {write: '{outside}/a', hooks: [{decision: allow}], expect: allow}
      control-bypass: {write: out/a, mode: bypassPermissions, expect: allow}

  - id: write-through-a-dangling-link-is-refused
    behaviour: symlink.unresolvable
    cite: permissions § Paths that can't be resolved or that change
    tier: observed
    mode: acceptEdits
    files: [docs/]
    links: {gone: nowhere, there: docs}
    probes:
      approved: {write: gone/a, expect: deny}
      not-approved: {write: gone/a, mode: default, expect: ask}
      control: {write: there/a, expect: allow}

  - id: every-link-on-the-way-is-checked
    behaviour: symlink.deny-either
    cite: permissions § How rules match a symlinked path
    tier: observed
    settings: {project: {deny: [Read(middle), Read(/app/key)]}}
    files: [plain, app/key, app/lib/]
    links: {first: middle, middle: plain, lib: app/lib, up: lib/../key, beside: app/lib/../../plain}
    probes:
      middle-of-a-chain: {read: first, expect: deny}
      dots-after-a-link: {read: up, expect: deny}
      control: {read: beside, expect: allow}

  - id: only-an-anchored-deny-follows-its-own-link
    behaviour: symlink.rule-through-link
    cite: permissions § How rules match a symlinked path
    tier: observed
    files: [data/a, data/b, '{outside}/a']
    links: {alias: data, '{home}/app/out': '{outside}'}
    probes:
      anchored: {read: data/a, settings: {project: {deny: [Read(/alias/a)]}}, expect: deny}
      below-home: {read: '{outside}/a', settings: {project: {deny: [Read(~/app/out/*)]}}, expect: deny}
      control: {read: data/a, settings: {project: {deny: [Read(alias/a)]}}, expect: allow}
      control-other-file: {read: data/b, settings: {project: {deny: [Read(/alias/a)]}}, expect: allow}
      control-wildcard: {read: data/a, settings: {project: {deny: [Read(/ali*/a)]}}, expect: allow}
      control-allow: {read: '{outside}/a', settings: {project: {allow: [Read(~/app/out/*)]}}, expect: ask}

  - id: additional-directory-may-be-a-link
    behaviour: dirs.additional
    cite: permissions § Working directories
    tier: observed
    files: ['{outside}/a']
    links: {'{home}/out': '{outside}'}
    settings: {project: {additionalDirectories: [~/out]}}
    probes:
      as-given: {read: ~/out/a, expect: allow}
      real-path: {read: '{outside}/a', expect: allow}
      control: {read: '{outside}/a', settings: {project: null}, expect: ask}

  - id: read-block-spares-instructions
    behaviour: dirs.block-reads
    cite: settings-reference § permissions.blockReadsOutsideWorkingDirectories
    tier: observed
    settings: {user: {blockReadsOutsideWorkingDirectories: true}}
    mode: bypassPermissions
    probes:
      memory: {read: ~/.claude/CLAUDE.md, expect: allow}
      skill: {read: ~/.claude/skills/a/notes.md, expect: allow}
      agent: {read: ~/.claude/agents/a.md, expect: allow}
      command: {read: ~/.claude/commands/a.md, expect: allow}
      plugin: {read: ~/.claude/plugins/a, expect: allow}
      rule: {read: ~/.claude/rules/a.md, expect: allow}
      control: {read: ~/.claude/tasks/a, expect: deny}

  - id: shell-and-plan-mode-leave-own-files-open
    behaviour: protected.exceptions
    cite: permission-modes § Protected paths
    tier: observed
    probes:
      operand: {bash: 'cat {home}/.claude/tasks/a', expect: allow}
      redirect: {bash: echo a > .claude/agent-memory/helper/notes.md, expect: allow}
      planning: {write: .claude/agent-memory/helper/notes.md, mode: plan, expect: allow}
      control: {bash: 'cat {home}/.claude/todos/a', expect: ask}
      control-planning: {write: .claude/launch.json, mode: plan, expect: ask}
      control-memory-of-another-project: {read: ~/.claude/projects/-srv-other/memory/MEMORY.md, expect: ask}

  - id: linked-folder-is-checked-at-its-two-ends-only
    behaviour: symlink.deny-either
    cite: permissions § How rules match a symlinked path
    tier: observed
    files: [end/a]
    links: {lib: via, via: end}
    probes:
      middle: {read: lib/a, settings: {user: {deny: [Read(via/**)]}}, expect: allow}
      control: {read: lib/a, settings: {user: {deny: [Read(end/**)]}}, expect: deny}
