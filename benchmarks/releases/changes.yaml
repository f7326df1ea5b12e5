# Changes that Anthropic has announced or bisect has found, and the cases that should see each, for history.py.
# before: the release published just before. 2.1.97, 2.1.124 and 2.1.213 already behave as announced
#         for the next, so there it is the one before that.
# whole:  ask about a case's later set-ups too.
# cause:  why no case flips.
version: 1
changes:
  - release: 2.1.7
    before: 2.1.6
    change: A starred allow no longer reaches across a shell operator.
    cases: [star-does-not-span-an-operator]
  - release: 2.1.69
    before: 2.1.68
    change: acceptEdits stops creating files outside the project through a linked folder.
    cases: [write-through-a-link-out-of-the-project-prompts]
  - release: 2.1.77
    before: 2.1.76
    change: A hook's allow no longer overrides a deny rule.
    cases: [hook-allow-cannot-lift-a-deny]
  - release: 2.1.78
    before: 2.1.77
    change: The tools of a denied MCP server are withheld from the model.
    cases: [server-deny-removes-all-its-tools]
  - release: 2.1.78
    before: 2.1.77
    change: Bypass mode begins to prompt for protected folders.
    cases: [bypass-writes-protected-paths]
  - release: 2.1.89
    before: 2.1.88
    change: An allow for an absolute path must cover a link's target too.
    cases: [allow-must-cover-the-link-target]
  - release: 2.1.98
    before: 2.1.96
    change: An ask rule holds inside a compound command in bypass mode.
    cases: [ask-part-prompts-in-bypass]
  - release: 2.1.98
    before: 2.1.96
    change: Extra blanks between words no longer defeat a rule.
    cases: [extra-blanks-between-words-still-match]
  - release: 2.1.98
    before: 2.1.96
    change: A `cd` in a pipeline no longer turns a deny into a prompt.
    cases: [cd-does-not-soften-a-deny]
  - release: 2.1.98
    before: 2.1.96
    change: Unknown variables, escaped options and `/dev/tcp` cost a command its read-only standing.
    cases: [other-variable-defeats-read-only, escaped-option-is-not-read-only, redirect-to-a-socket-prompts]
  - release: 2.1.101
    before: 2.1.100
    change: A hook's ask no longer turns a deny into a prompt.
    cases: [hook-ask-cannot-soften-a-deny]
  - release: 2.1.113
    before: 2.1.112
    change: Deny rules see past `env`, `sudo` and `watch`.
    cases: [deny-looks-through-exec-wrappers]
  - release: 2.1.113
    before: 2.1.112
    change: A starred allow for `find` stops covering `-delete` and `-exec`.
    cases: [starred-find-does-not-approve-delete]
  - release: 2.1.126
    before: 2.1.123
    change: Bypass mode writes to protected paths again.
    cases: [bypass-writes-protected-paths]
  - release: 2.1.136
    before: 2.1.133
    change: Plan mode ignores allow rules for edits.
    cases: [plan-mode-ignores-edit-allows]
  - release: 2.1.160
    before: 2.1.159
    change: More shell start-up files and build settings are protected.
    cases: [further-shell-start-up-files-are-protected, package-manager-files-are-protected]
  - release: 2.1.162
    before: 2.1.161
    change: Rules outrank the preapproved WebFetch hosts.
    cases: [rules-outrank-a-preapproved-host]
  - release: 2.1.162
    before: 2.1.161
    change: Read denies filter what Grep and Glob find.
    cases: [read-deny-covers-grep-and-glob]
    cause: Both deny a search of a denied path. What an allowed search leaves out is no decision.
  - release: 2.1.163
    before: 2.1.162
    change: A deny under `~/` recognises `$HOME` in a command.
    cases: [home-deny-knows-the-home-variable]
  - release: 2.1.166
    before: 2.1.165
    change: A deny or ask may name tools by a glob.
    cases: [deny-glob-removes-matching-tools, ask-glob-prompts-for-matching-tools]
  - release: 2.1.172
    before: 2.1.170
    change: Stars work in domains and in the middle of paths.
    cases: [leading-star-allows-subdomains, star-inside-a-path-is-one-segment]
  - release: 2.1.178
    before: 2.1.177
    change: Rules can match a tool's parameters.
    cases: [deny-matches-a-parameter]
  - release: 2.1.208
    before: 2.1.207
    change: A critical removal is found inside a substitution.
    cases: [substitution-does-not-hide-a-critical-removal]
  - release: 2.1.208
    before: 2.1.207
    change: A Read deny also blocks Edit.
    cases: [read-deny-blocks-edit]
  - release: 2.1.212
    before: 2.1.211
    change: Plan mode prompts for `touch` and `rm`. (Without the sandbox, 2.1.211 does too.)
    cases: [plan-mode-prompts-for-file-commands, sandbox-approves-nothing-in-plan-mode]
    whole: true
  - release: 2.1.214
    before: 2.1.212
    change: An allow for `src/**` covers only the top-level folder.
    cases: [one-folder-allow-is-top-level-only]
  - release: 2.1.214
    before: 2.1.212
    change: Very long commands are no longer read-only.
    cases: [overlong-line-is-not-read-only]
    cause: 2.1.212 already prompts for an `echo` of over 10,000 characters.
  - release: 2.1.214
    before: 2.1.212
    change: '`file -f` and `file -m` are no longer read-only.'
    cases: [file-with-path-opening-options-prompts]
  - release: 2.1.214
    before: 2.1.212
    change: A hook that exits with 2 blocks even if its output is malformed.
    cases: [exit-2-blocks-despite-invalid-output]
  - release: 2.1.228
    before: 2.1.227
    change: A Read deny also blocks Write.
    cases: [read-deny-blocks-write]
  - release: 2.1.232
    before: 2.1.231
    change: The file after `<` is checked as a read.
    cases: [read-deny-stops-an-input-redirect]
  - release: 2.1.233
    before: 2.1.232
    change: The check on `<` is withdrawn.
    cases: [read-deny-stops-an-input-redirect]
  - release: 2.1.246
    before: 2.1.245
    change: A line that ends in `&&` prompts.
    cases: [dangling-operator-is-not-approved]
  - release: 2.1.257
    before: 2.1.252
    change: The check on `<` returns.
    cases: [read-deny-stops-an-input-redirect]
  - release: 2.1.257
    before: 2.1.252
    change: A repository's settings cannot start a session in bypass mode.
    cases: [repository-cannot-start-in-bypass]
  - release: 2.1.257
    before: 2.1.252
    change: Read denies reach `tac` and `egrep`.
    cases: [read-deny-knows-lesser-readers]
  - release: 2.1.257
    before: 2.1.252
    change: An ask rule holds for a nested command in auto mode.
    cases: [nested-ask-prompts-in-auto]
    cause: 2.1.252 leaves the call to the classifier, which is scored as ask, like a prompt.
  - release: 2.1.259
    before: 2.1.258
    change: Read denies spread to more of a command's arguments.
    cases: [word-that-names-a-denied-folder-is-no-read]
  - release: 2.1.260
    before: 2.1.259
    change: The wider Read denies of 2.1.259 are withdrawn.
    cases: [word-that-names-a-denied-folder-is-no-read]
  - release: 2.1.260
    before: 2.1.259
    change: Path rules may hold parentheses, and an unclosed `[` does no harm.
    cases: [parentheses-in-a-path-need-no-escape, unusable-deny-pattern-guards-the-literal-path]
    cause: 2.1.259 passes the probes with parentheses. The `[` makes its Write fail with an error, which is no decision.
  - release: 2.1.268
    before: 2.1.267
    change: A deny on a linked folder covers its real path.
    cases: [rule-through-a-link-covers-the-real-path]
  - release: 2.1.268
    before: 2.1.267
    change: PermissionRequest hooks fire in headless runs.
    cases: [request-hook-answers-a-prompt]
  - release: 2.1.268
    before: 2.1.267
    change: File denies refuse lines that cannot be analysed.
    cases: [line-that-resists-analysis-is-no-read]
  - release: 2.1.269
    before: 2.1.268
    change: The targets of `tee` are checked.
    cases: [tee-targets-are-checked]
  - release: 2.1.269
    before: 2.1.268
    change: A `!` pattern exempts only from rules of its own file.
    cases: [negation-stays-in-its-own-source]
  - release: 2.1.273
    before: 2.1.272
    change: File denies stop refusing lines that cannot be analysed.
    cases: [line-that-resists-analysis-is-no-read]
  - release: 2.1.282
    before: 2.1.281
    change: Settings files keep rules with `:*` in the middle.
    cases: [colon-before-a-middle-star-matches-a-colon]
  - release: 2.1.309
    before: 2.1.308
    change: A subshell no longer hides a redirect to a denied file.
    cases: [subshell-does-not-hide-a-denied-redirect]
  - release: 2.1.309
    before: 2.1.308
    change: git prompts after a wrapped `cd`.
    cases: [git-after-a-wrapped-cd-prompts]
    whole: true
  - release: 2.1.319
    before: 2.1.318
    change: Quoting a word no longer hides it from deny and ask.
    cases: [quoting-a-later-word-hides-nothing]
  - release: 2.1.319
    before: 2.1.318
    change: A wrapped search stays read-only, and `which` with options does not.
    cases: [wrapped-search-is-still-read-only, which-beyond-lookup-prompts]
  - release: 2.1.319
    before: 2.1.318
    change: A locale variable is safe only with some values.
    cases: [safe-variable-needs-a-safe-value]
  - release: 2.1.347
    before: 2.1.346
    change: A host is asked about a read-only line with a variable, a test or a condition.
    cases: [read-only-line-with-shell-syntax-prompts]
  - release: 2.1.349
    before: 2.1.348
    change: A host is asked about a line of assignments alone.
    cases: [read-only-line-with-shell-syntax-prompts]
