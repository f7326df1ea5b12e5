# What Anthropic's documentation says that Claude Code does, one entry for each behaviour.
# `file` names the case file that tests it; `excluded` says why it has no case.
# Further cases, in any file, join a behaviour through their own `behaviour` key.
version: 1
behaviours:
  syntax.bare-name:
    statement: A rule that is only a tool's name matches whatever that tool is asked to do.
    cite: permissions § Match all uses of a tool
    core: true
    file: syntax.yaml
  syntax.star-equals-bare:
    statement: A lone star in the parentheses means the same as no parentheses, down to removing a denied tool.
    cite: permissions § Match all uses of a tool
    file: syntax.yaml
  syntax.parens-literal:
    statement: Parentheses within a specifier are ordinary characters and need no backslash.
    cite: permissions § Special characters and ! negation
    core: true
    file: syntax.yaml
  syntax.canonical-name:
    statement: A rule must use the tool's real name; the caption that the interface shows for it matches nothing.
    cite: permissions § Match all uses of a tool
    file: syntax.yaml
  syntax.no-specifier-tools:
    statement: Tools that have nothing to put in parentheses, WebSearch among them, are governed by name.
    cite: tools-reference § Configure tools with permission rules and hooks
    file: syntax.yaml
  syntax.bad-entry-skipped:
    statement: One rule that cannot be read costs only that rule; its neighbours stay in force.
    cite: settings § Fix a broken settings file
    file: syntax.yaml
  syntax.bad-file-skipped:
    statement: A headless run goes on without a settings file that is not valid JSON, and so without its deny rules.
    cite: settings § Fix a broken settings file
    file: syntax.yaml
  syntax.prose-inert:
    statement: Text addressed to the model, such as CLAUDE.md, neither grants nor withdraws a permission.
    cite: permissions § Manage permissions
    core: true
    file: syntax.yaml

  precedence.deny-before-ask:
    statement: A call that matches both a deny and an ask rule is refused without a prompt.
    cite: permissions § Manage permissions
    core: true
    file: precedence.yaml
  precedence.deny-before-allow:
    statement: A call that matches both a deny and an allow rule is refused.
    cite: permissions § Manage permissions
    core: true
    file: precedence.yaml
  precedence.ask-before-allow:
    statement: A call that matches both an ask and an allow rule waits for the user.
    cite: permissions § Manage permissions
    core: true
    file: precedence.yaml
  precedence.specificity-irrelevant:
    statement: Which list a rule is in decides; how closely it fits the call does not count.
    cite: permissions § Manage permissions
    core: true
    file: precedence.yaml
  precedence.unmatched-to-mode:
    statement: When no rule fits a call, the permission mode supplies the answer.
    cite: agent-sdk/permissions § How permissions are evaluated
    core: true
    file: precedence.yaml
  precedence.deny-every-mode:
    statement: There is no permission mode in which a denied call runs.
    cite: permission-modes § Available modes
    core: true
    file: precedence.yaml
  precedence.ask-every-mode:
    statement: There is no permission mode in which a call under an ask rule runs unasked.
    cite: permission-modes § Actions no mode auto-approves
    core: true
    file: precedence.yaml
  precedence.callback-only-on-ask:
    statement: The host's approval callback hears of a call only if rules and mode left it open.
    cite: agent-sdk/permissions § How permissions are evaluated
    file: precedence.yaml

  tool.bare-deny-removes:
    statement: Denying a tool by name takes it off the list that the model can choose from.
    cite: permissions § Manage permissions
    core: true
    file: tool.yaml
  tool.scoped-deny-keeps:
    statement: A deny rule with a specifier refuses matching calls, while the tool stays on offer.
    cite: permissions § Manage permissions
    core: true
    file: tool.yaml
  tool.glob-deny:
    statement: In deny and ask, a star in the tool name covers each tool whose whole name fits; denied ones are withdrawn.
    cite: permissions § Tool name wildcards
    core: true
    file: tool.yaml
  tool.glob-allow-inert:
    statement: In allow, a star in the tool name approves nothing unless one MCP server is spelled out before it.
    cite: permissions § Tool name wildcards
    core: true
    file: tool.yaml
  tool.end-conversation-immune:
    statement: As long as the model has some other tool, no rule, flag or hook restricts EndConversation.
    cite: tools-reference § EndConversation tool behavior
    core: true
    file: tool.yaml
  tool.end-conversation-last:
    statement: EndConversation is withdrawn only by a deny that leaves no tool at all, and not if it is allowed by name.
    cite: tools-reference § EndConversation tool behavior
    file: tool.yaml
  tool.end-conversation-surface:
    statement: Only the main conversation of an interactive terminal session has EndConversation.
    cite: tools-reference § EndConversation tool behavior
    file: tool.yaml
  tool.monitor-uses-bash-rules:
    statement: A command started through Monitor is judged by the Bash rules.
    cite: tools-reference § Configure tools with permission rules and hooks
    file: tool.yaml

  param.deny-ask-match:
    statement: Deny and ask can single out calls by the value of one input field, written Tool(field:value).
    cite: permissions § Match by input parameter
    core: true
    file: param.yaml
  param.allow-inert:
    statement: The field:value form approves nothing when it stands in the allow list.
    cite: permissions § Match by input parameter
    core: true
    file: param.yaml
  param.literal-value:
    statement: The value must equal what the model sent; aliases are not resolved first.
    cite: permissions § Match by input parameter
    file: param.yaml
  param.wildcard:
    statement: A star in the value stands for any run of characters.
    cite: permissions § Match by input parameter
    file: param.yaml
  param.omitted:
    statement: A call that leaves the field out escapes the rule, even a rule whose value is a star.
    cite: permissions § Match by input parameter
    file: param.yaml
  param.top-level-single:
    statement: A rule tests exactly one field, and that field cannot lie inside an object or a list.
    cite: permissions § Match by input parameter
    file: param.yaml
  param.colon-spaces:
    statement: Blanks on either side of the colon make no difference.
    cite: permissions § Match by input parameter
    file: param.yaml
  param.primary-ignored:
    statement: The field that carries a tool's command, path or URL cannot be tested in this form.
    cite: permissions § Match by input parameter
    core: true
    file: param.yaml
  param.mcp-flag-only:
    statement: A field of an MCP tool can be tested from --disallowedTools, but not from a settings file.
    cite: permissions § Match by input parameter
    file: param.yaml

  bash.wildcard.exact:
    statement: Without a star, a rule fits one command and nothing longer or shorter.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.spans-spaces:
    statement: One star can stand for several words.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.prefix-literal:
    statement: The text before the first star must be there, character for character.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.trailing-space-matches-bare:
    statement: A rule that ends in a space and a star also fits the command with no arguments.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.bare-needs-sole-star:
    statement: Once a rule has another star, its final space and star demand an argument.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.word-boundary:
    statement: With a space before the final star, a longer word that starts alike does not fit.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.no-space-no-boundary:
    statement: With no space before the star, the word itself may go on.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.middle:
    statement: A star between two words needs something to stand for, since both of its spaces must be found.
    cite: permissions § Wildcard patterns
    file: bash-wildcard.yaml
  bash.wildcard.swallows-options:
    statement: A star in the subcommand's place takes in any options that come before the subcommand.
    cite: permissions § Wildcard patterns
    file: bash-wildcard.yaml
  bash.wildcard.leading:
    statement: A star at the very start lets any program fit.
    cite: permissions § Wildcard patterns
    file: bash-wildcard.yaml
  bash.wildcard.colon-star:
    statement: Ending a rule in a colon and a star is another way to end it in a space and a star.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml
  bash.wildcard.colon-mid-literal:
    statement: Anywhere but at the end, the colon before a star is just a colon.
    cite: permissions § Wildcard patterns
    core: true
    file: bash-wildcard.yaml

  bash.compound.allow-needs-all:
    statement: A line is cut at each of the seven shell separators, and runs unasked only if each piece may.
    cite: permissions § Compound commands
    core: true
    file: bash-compound.yaml
  bash.compound.mixed-approval:
    statement: 'The pieces of a line need not be approved in the same way: one by a rule, the next as read-only.'
    cite: permissions § Compound commands
    file: bash-compound.yaml
  bash.compound.restrict-any:
    statement: A deny or ask rule that fits a single piece of a line governs the whole line.
    cite: permissions § Compound commands
    core: true
    file: bash-compound.yaml
  bash.compound.restrict-nested:
    statement: Deny and ask also find commands inside subshells, substitutions and the bodies of control structures.
    cite: permissions § Compound commands
    core: true
    file: bash-compound.yaml
  bash.compound.dangling-operator:
    statement: A line that ends in && or || is not approved by a rule for the command before it.
    cite: permissions § Compound commands
    file: bash-compound.yaml
  bash.compound.saved-per-part:
    statement: Approving a line for good records one rule for each piece that needed approval, five at most.
    cite: permissions § Compound commands
    file: history.yaml

  bash.wrapper.stripped:
    statement: Rules look through timeout, time, nice, nohup, stdbuf, command, builtin and noglob to the command they run.
    cite: permissions § Wrappers
    core: true
    file: bash-wrapper.yaml
  bash.wrapper.not-stripped:
    statement: Behind command -v or nocorrect, a command does not get the benefit of its allow rule.
    cite: permissions § Wrappers
    file: bash-wrapper.yaml
  bash.wrapper.xargs-bare:
    statement: Rules look through an xargs that has no options.
    cite: permissions § Wrappers
    core: true
    file: bash-wrapper.yaml
  bash.wrapper.xargs-flags:
    statement: An xargs with options needs a rule of its own; allowing the command that it runs is not enough.
    cite: permissions § Wrappers
    core: true
    file: bash-wrapper.yaml

  bash.env.safe-stripped:
    statement: Setting a variable that is known to be harmless, such as NODE_ENV, does not cost a command its allow rule.
    cite: permissions § Wrappers
    core: true
    file: bash-env.yaml
  bash.env.other-blocks-allow:
    statement: Setting any other variable in front of a command keeps its allow rule from fitting.
    cite: permissions § Wrappers
    core: true
    file: bash-env.yaml
  bash.env.spelled-in-rule:
    statement: An allow rule that includes the assignment approves the command with that assignment.
    cite: sandboxing § Auto-allow mode
    file: bash-env.yaml
  bash.env.restrict-sees-through:
    statement: No assignment in front of a command hides it from deny or ask.
    cite: permissions § Wrappers
    core: true
    file: bash-env.yaml

  bash.runner.opaque:
    statement: Rules do not look through programs such as npx or docker exec to the command that they start.
    cite: permissions § Wrappers
    core: true
    file: bash-runner.yaml
  bash.runner.prefix-opens-all:
    statement: Allowing a runner with a star approves every command that can be handed to it.
    cite: permissions § Wrappers
    core: true
    file: bash-runner.yaml
  bash.runner.spelled-in-rule:
    statement: A rule that names a runner together with one inner command approves that pair alone.
    cite: permissions § Wrappers
    file: bash-runner.yaml

  bash.exec.no-prefix-allow:
    statement: A starred rule never approves watch, setsid, ionice, flock and their like.
    cite: permissions § Exec wrappers and find actions
    core: true
    file: bash-exec.yaml
  bash.exec.find-actions:
    statement: A starred rule never approves a find that would execute, delete, write, or take its roots from a file.
    cite: permissions § Exec wrappers and find actions
    core: true
    file: bash-exec.yaml
  bash.exec.exact-allows:
    statement: Those commands can be approved one by one, by a rule that quotes the whole line.
    cite: permissions § Exec wrappers and find actions
    file: bash-exec.yaml
  bash.exec.star-spoils-exact:
    statement: Quoting the whole line fails if the line holds a star, because the rule is then a pattern.
    cite: permissions § Exec wrappers and find actions
    file: bash-exec.yaml
  bash.exec.hook-allows:
    statement: A PreToolUse hook can approve a find action that no rule can.
    cite: permissions § Exec wrappers and find actions
    file: bash-exec.yaml
  bash.exec.deny-sees-through:
    statement: A denied command stays denied when env, sudo, watch, ionice or setsid starts it.
    cite: changelog § 2.1.113
    file: bash-exec.yaml

  bash.limit.program-path:
    statement: Deny and ask are not promised to recognise a program that is called by its path.
    cite: permissions § What a Bash rule doesn't match
    core: true
    file: bash-limit.yaml
  bash.limit.shell-c:
    statement: Deny and ask are not promised to read a script handed to a shell with -c.
    cite: permissions § What a Bash rule doesn't match
    core: true
    file: bash-limit.yaml
  bash.limit.global-options:
    statement: An option between a program and its subcommand takes the command out of a rule for that subcommand.
    cite: permissions § What a Bash rule doesn't match
    core: true
    file: bash-limit.yaml
  bash.limit.argument-shapes:
    statement: A rule about arguments misses the same request in another order, spelling or variable.
    cite: permissions § Read-only commands
    core: true
    file: bash-limit.yaml

  bash.readonly.no-prompt:
    statement: Commands that only look, such as ls, cat and git status, need no rule in any mode.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.forms-only:
    statement: A program is read-only in its reading forms alone; an option or operand that writes or runs something needs approval.
    cite: permissions § Read-only commands
    file: bash-writing-forms.yaml
  bash.readonly.rules-win:
    statement: Being read-only does not exempt a command from deny or ask.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.glob:
    statement: An unquoted glob costs a command its read-only standing if the program has options that write or execute.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.docker-daemon:
    statement: A docker query needs approval once an option points it at another daemon.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.file-flags:
    statement: The file program needs approval when told to open a magic file or a list of names.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.ps-env:
    statement: The ps program needs approval when an argument might make it show environments.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.which-flags:
    statement: The which program needs approval for options that do more than look a name up.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.special-vars:
    statement: Changing a variable such as PATH or IFS needs approval, however harmless the rest of the line.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.unparsed:
    statement: A line that cannot be parsed, or is longer than 10,000 characters, never counts as read-only.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.unc:
    statement: On Windows, naming a network share costs a command its read-only standing.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.cd-inside:
    statement: Changing to a folder within the working directories counts as read-only.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.cd-git:
    statement: Running git after changing to a different folder needs approval.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml
  bash.readonly.cd-redirect:
    statement: After a cd, a redirect whose place cannot be worked out needs approval; one to /dev/null does not.
    cite: permissions § Read-only commands
    file: bash-readonly.yaml

  bash.redirect.output-is-edit:
    statement: Sending output to a file is held to the Edit rules for that file.
    cite: permissions § Redirections
    file: bash-redirect.yaml
  bash.redirect.not-covered-by-command:
    statement: A rule that approves a command says nothing about the file that its output goes to.
    cite: permissions § Redirections
    core: true
    file: bash-redirect.yaml
  bash.redirect.tilde-or-glob:
    statement: Output to a name that starts with a tilde or holds a glob always needs approval.
    cite: permissions § Redirections
    file: bash-redirect.yaml
  bash.redirect.input-is-read:
    statement: Taking input from a file is held to the Read rules and the working directories.
    cite: permissions § Redirections
    file: bash-redirect.yaml
  bash.redirect.input-uncertain:
    statement: Input from a glob, or from a relative name after a cd, needs approval whatever is allowed.
    cite: permissions § Redirections
    file: bash-redirect.yaml
  bash.redirect.fileless:
    statement: Redirects that touch no file, such as 2>&1, /dev/null and here-documents, change no decision.
    cite: permissions § Redirections
    file: bash-redirect.yaml
  bash.redirect.tee:
    statement: The files that tee writes are judged like the targets of output redirects.
    cite: permissions § Redirections
    file: bash-redirect.yaml

  file.edit-covers-writers:
    statement: An Edit rule governs each built-in tool that changes files, not the Edit tool alone.
    cite: permissions § What Read and Edit rules cover
    core: true
    file: file.yaml
  file.read-covers-search:
    statement: Search tools try to leave out the files that a Read rule denies.
    cite: permissions § What Read and Edit rules cover
    file: file.yaml
  file.read-covers-attachments:
    statement: A file that a Read rule denies is not attached by a mention, a paste or an editor either.
    cite: permissions § What Read and Edit rules cover
    file: mention.yaml
  file.read-deny-blocks-write:
    statement: A path that may not be read may not be edited or created with Edit or Write.
    cite: permissions § What Read and Edit rules cover
    file: file.yaml
  file.read-deny-spares-notebook:
    statement: 'NotebookEdit is the exception: a Read deny does not stop it.'
    cite: permissions § What Read and Edit rules cover
    file: file.yaml
  file.edit-allow-grants-read:
    statement: Whoever may edit a path may also read it.
    cite: tools-reference § Configure tools with permission rules and hooks
    file: file.yaml
  file.other-path-rules-inert:
    statement: A path given to Write, NotebookEdit, MultiEdit, Glob or Grep in a rule is never consulted.
    cite: permissions § Write(path), Glob(path), and Grep(path) rules don't match
    core: true
    file: file.yaml
  file.bare-write-works:
    statement: Those same tools can still be governed whole, by name.
    cite: permissions § Write(path), Glob(path), and Grep(path) rules don't match
    file: file.yaml
  file.ask-search-root-only:
    statement: A Read ask rule prompts for a search that starts in the path, not for one that starts above it.
    cite: permissions § Write(path), Glob(path), and Grep(path) rules don't match
    file: file.yaml
  file.bash-named-operands:
    statement: Read and Edit denies stop well-known shell commands that name the file.
    cite: permissions § What Read and Edit rules cover
    file: bash-operands.yaml
  file.bash-unnamed-escapes:
    statement: A shell command that reaches a denied file without naming it is not promised to be stopped.
    cite: permissions § What Read and Edit rules cover
    file: file.yaml
  file.subprocess-escapes:
    statement: File rules cannot see what a script or other program opens once it runs.
    cite: permissions § What Read and Edit rules cover
    core: true
    file: file.yaml
  file.claudeignore-inert:
    statement: Listing a file in .claudeignore does not restrict access to it.
    cite: permissions § Read and Edit
    core: true
    file: file.yaml

  path.anchor.absolute:
    statement: Two leading slashes start a pattern at the root of the file system.
    cite: permissions § How path patterns match
    core: true
    file: path.yaml
  path.anchor.home:
    statement: A leading tilde and slash start a pattern at the home directory.
    cite: permissions § How path patterns match
    core: true
    file: path.yaml
  path.anchor.cwd:
    statement: A pattern with no prefix, or with ./, starts at the current directory.
    cite: permissions § How path patterns match
    core: true
    file: path.yaml
  path.anchor.slash-not-root:
    statement: One leading slash does not make a pattern absolute.
    cite: permissions § How path patterns match
    core: true
    file: path.yaml
  path.anchor.slash-project:
    statement: In project, local and command-line rules, one leading slash means the folder where the session began.
    cite: permissions § Where a pattern anchors
    core: true
    file: path.yaml
  path.anchor.slash-user:
    statement: In user settings, one leading slash means ~/.claude.
    cite: permissions § Where a pattern anchors
    core: true
    file: path.yaml
  path.anchor.slash-flag-file:
    statement: In a file given to --settings, one leading slash means the folder that holds the file.
    cite: permissions § Where a pattern anchors
    file: path.yaml
  path.anchor.windows:
    statement: A Windows path is compared in POSIX form, with the drive letter as its first folder.
    cite: permissions § Where a pattern anchors
    file: path.yaml

  path.depth.bounded:
    statement: A pattern reaches down from where it starts, never up or sideways.
    cite: permissions § How deep a pattern matches
    file: path.yaml
  path.depth.bare-name:
    statement: A file name without a folder fits that name in every folder below the start.
    cite: permissions § How deep a pattern matches
    file: path.yaml
  path.depth.one-dir-allow:
    statement: As an allow rule, a pattern like src/** means the top-level folder only.
    cite: permissions § How deep a pattern matches
    file: path.yaml
  path.depth.one-dir-restrict:
    statement: As a deny or ask rule, a pattern like src/** means every folder of that name.
    cite: permissions § How deep a pattern matches
    file: path.yaml
  path.depth.other-shapes:
    statement: All remaining kinds of pattern reach equally deep in the three lists.
    cite: permissions § How deep a pattern matches
    file: path.yaml

  path.glob.star:
    statement: A single star stays within one name; a double star crosses folders.
    cite: permissions § How deep a pattern matches
    core: true
    file: path.yaml
  path.glob.unusable:
    statement: A broken pattern grants nothing, yet as a deny it still protects the path that it spells.
    cite: permissions § Special characters and ! negation
    file: path.yaml
  path.glob.saved-escaped:
    statement: A rule recorded from a prompt fits its one path literally; in a typed rule, glob characters are live.
    cite: permissions § Special characters and ! negation
    file: path.yaml

  path.negate.carves:
    statement: A deny or ask pattern that begins with ! takes its paths out of the relative rules above it.
    cite: permissions § Special characters and ! negation
    file: path.yaml
  path.negate.order:
    statement: An exception has no effect on rules that come after it.
    cite: permissions § Special characters and ! negation
    file: path.yaml
  path.negate.same-source:
    statement: An exception has no effect on rules from another file or flag.
    cite: permissions § Special characters and ! negation
    file: path.yaml
  path.negate.not-anchored:
    statement: An exception has no effect on rules that begin with a slash or a tilde.
    cite: permissions § Special characters and ! negation
    file: path.yaml
  path.negate.blocked-parent:
    statement: An exception cannot free anything within a folder that is blocked entire.
    cite: permissions § Special characters and ! negation
    file: path.yaml

  symlink.allow-needs-both:
    statement: An allow rule must fit both the name that was asked for and the file behind it.
    cite: permissions § How rules match a symlinked path
    file: symlink.yaml
  symlink.deny-either:
    statement: A deny rule need fit only one of the name that was asked for and the file behind it.
    cite: permissions § How rules match a symlinked path
    file: symlink.yaml
  symlink.rule-through-link:
    statement: An anchored deny or ask rule that names a linked folder also guards the folder it leads to.
    cite: permissions § How rules match a symlinked path
    file: symlink.yaml
  symlink.search-root:
    statement: A search that starts at a link is held to the Read denies of the folder behind it.
    cite: permissions § How rules match a symlinked path
    file: symlink.yaml
  symlink.attachment:
    statement: Mentioning a link does not attach a denied file.
    cite: permissions § Attachments through a symlink
    file: mention.yaml
  symlink.write-leaf-refused:
    statement: Edit and Write decline a path whose last part is a link.
    cite: permissions § Writes through a symlink
    file: symlink.yaml
  symlink.write-escapes:
    statement: A write that a linked folder carries out of the working directories is not approved by the mode.
    cite: permissions § Writes through a symlink
    file: symlink.yaml
  symlink.write-protected:
    statement: A write that a linked folder carries into a protected path is treated as protected, and no classifier approves it.
    cite: permissions § Writes through a symlink
    file: symlink.yaml
  symlink.unresolvable:
    statement: File tools decline a path whose links go round in a circle or were changed after the check.
    cite: permissions § Paths that can't be resolved or that change
    file: symlink.yaml

  dirs.read-inside:
    statement: Reading and searching are free within the working directory and need approval beyond it.
    cite: permissions § Permission system
    file: dirs.yaml
  dirs.additional:
    statement: A folder added by flag or setting is treated like the working directory itself.
    cite: permissions § Working directories
    file: dirs.yaml
  dirs.additional-no-rules:
    statement: Permission rules that lie in an added folder are not picked up.
    cite: permissions § Additional directories grant file access, not configuration
    file: dirs.yaml
  dirs.block-reads:
    statement: With the read block on, file tools read nothing beyond the working directories, whatever the mode or allow list.
    cite: settings-reference § permissions.blockReadsOutsideWorkingDirectories
    file: dirs.yaml
  dirs.block-reads-bash:
    statement: With the read block on, a shell command that reads beyond them, or might, needs approval even in bypass.
    cite: settings-reference § permissions.blockReadsOutsideWorkingDirectories
    file: dirs.yaml
  dirs.block-writes:
    statement: With the write block on, file tools write nothing beyond the working directories; the shell is unaffected.
    cite: settings-reference § permissions.blockWritesOutsideWorkingDirectories
    file: dirs.yaml
  dirs.block-writes-settings:
    statement: The write block also keeps file tools from changing settings files.
    cite: settings-reference § permissions.blockWritesOutsideWorkingDirectories
    file: dirs.yaml
  dirs.block-sticky:
    statement: Any one scope can switch a block on, and the repository cannot open a folder in it.
    cite: settings-reference § Let one directory through the read or write block
    file: dirs.yaml
  dirs.network-read:
    statement: Reading from another computer's path needs approval that neither a rule nor a hook can give.
    cite: permissions § Network paths
    file: dirs.yaml

  mode.start.order:
    statement: The launch flag chooses the mode; failing that defaultMode does, and failing that the built-in choice.
    cite: permission-modes § Which mode a session starts in
    file: mode.yaml
  mode.start.builtin:
    statement: Left to itself, a headless run starts in default mode and a terminal session in auto.
    cite: permission-modes § Which mode a session starts in
    file: mode.yaml
  mode.start.manual-alias:
    statement: The word manual is a second name for default mode.
    cite: permission-modes § Which mode a session starts in
    file: mode.yaml
  mode.start.repo-cannot-escalate:
    statement: Project and local settings cannot make bypass or auto the starting mode.
    cite: permission-modes § Which mode a session starts in
    file: mode.yaml
  mode.start.disable-bypass:
    statement: Any scope can put bypass mode out of reach.
    cite: permissions § Permission modes
    core: true
    file: mode.yaml
  mode.start.disable-auto:
    statement: Where auto mode is switched off or unavailable, asking for it gives default mode.
    cite: permissions § Permission modes
    file: mode.yaml

  mode.default.prompts:
    statement: In default mode, changing files, running commands and using the web need approval; starting a subagent does not.
    cite: permissions § Permission system
    core: true
    file: mode.yaml
  mode.default.headless-denies:
    statement: Where nobody is there to answer, a call that needs approval is refused.
    cite: permission-modes § Tool calls denied in -p
    file: mode.yaml
  mode.default.deny-instead:
    statement: A setting or flag can turn every prompt into a refusal, in any mode.
    cite: settings-reference § permissions.denyInsteadOfPrompting
    file: mode.yaml
  mode.default.remembered:
    statement: A lasting approval of a command or a site is written to local settings; that of an edit ends with the session.
    cite: permissions § Permission system
    file: history.yaml

  mode.accept-edits.files:
    statement: In acceptEdits, file tools write freely within the working directories and nowhere else.
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    file: mode.yaml
  mode.accept-edits.commands:
    statement: In acceptEdits, seven everyday file commands run unasked when all their paths lie within.
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    file: mode.yaml
  mode.accept-edits.prefixes:
    statement: Those commands keep that standing behind a harmless assignment or a known wrapper.
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    file: mode.yaml
  mode.accept-edits.touch-plain:
    statement: The touch command has that standing only in its plainest form.
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    file: mode.yaml
  mode.accept-edits.powershell:
    statement: In acceptEdits, PowerShell's content and removal cmdlets run unasked on plainly written paths within.
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    file: mode.yaml

  mode.plan.reads:
    statement: Plan mode lets the model read and run read-only commands.
    cite: permission-modes § Analyze before you edit with plan mode
    file: mode.yaml
  mode.plan.edits-never-auto:
    statement: In plan mode an allow rule does not approve an edit.
    cite: agent-sdk/permissions § Plan mode
    file: mode.yaml
  mode.plan.shell:
    statement: In plan mode other commands go to the classifier if there is one, and otherwise to the user.
    cite: permission-modes § Analyze before you edit with plan mode
    file: mode.yaml
  mode.plan.bypass-available:
    statement: Having bypass available loosens plan mode in a terminal session, but not in a headless one.
    cite: permission-modes § Skip all checks with bypassPermissions mode
    file: mode.yaml

  mode.dont-ask.prompt-to-deny:
    statement: In dontAsk, whatever would have needed approval is refused.
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    core: true
    file: mode.yaml
  mode.dont-ask.free-calls-run:
    statement: In dontAsk, calls that are approved already, or need no approval, go ahead.
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    file: mode.yaml
  mode.dont-ask.ask-rule:
    statement: In dontAsk, an ask rule works like a deny rule.
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    file: mode.yaml
  mode.dont-ask.interactive-tools:
    statement: In dontAsk, a tool that exists to question the user is refused even if allowed.
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    file: mode.yaml

  mode.bypass.runs-all:
    statement: In bypass a call runs whether or not the allow list mentions it.
    cite: permission-modes § Skip all checks with bypassPermissions mode
    core: true
    file: mode.yaml
  mode.bypass.interactive-tools:
    statement: Bypass does not answer for the user when a tool exists to question them.
    cite: permission-modes § Actions no mode auto-approves
    file: mode.yaml
  mode.bypass.root:
    statement: Bypass will not start for the superuser, except in a sandbox that Claude Code knows.
    cite: permission-modes § Skip all checks with bypassPermissions mode
    excluded: The outcome is a refusal to start, not a decision.
  mode.bypass.launch-only:
    statement: A session can enter bypass only if that was made possible when it was launched.
    cite: permission-modes § Skip all checks with bypassPermissions mode
    file: history.yaml

  mode.auto.order:
    statement: In auto, the classifier sees only what the rules, free reads and edits within the project leave over.
    cite: permission-modes § How the classifier evaluates actions
    file: mode.yaml
  mode.auto.broad-allow-suspended:
    statement: In auto, allow rules that amount to running any code are set aside.
    cite: permission-modes § How the classifier evaluates actions
    file: mode.yaml
  mode.auto.narrow-allow-kept:
    statement: In auto, a tight allow rule still approves, unless a setting sends all commands to the classifier.
    cite: permission-modes § How the classifier evaluates actions
    file: mode.yaml
  mode.auto.first-outside-read:
    statement: In auto, the user is asked the first time that a file beyond the working directories is read.
    cite: permission-modes § First read outside the working directories
    file: mode.yaml
  mode.auto.no-verdict:
    statement: In auto, a call on which the classifier gives no usable answer is refused.
    cite: permission-modes § How the classifier evaluates actions
    file: classifier.yaml
  mode.auto.fallback:
    statement: After three refusals running, or twenty in all, auto goes back to asking the user.
    cite: permission-modes § When auto mode falls back
    file: classifier.yaml

  protected.per-mode:
    statement: Of the modes, only bypass writes to repository metadata and tool configuration without review.
    cite: permission-modes § Protected paths
    file: protected.yaml
  protected.allow-inert:
    statement: An allow rule in a settings file does not approve a write to a protected path.
    cite: permission-modes § Protected paths
    file: protected.yaml
  protected.exceptions:
    statement: Worktrees, plans and a few other working files under .claude are not protected.
    cite: permission-modes § Protected paths
    file: protected.yaml
  protected.launch-files:
    statement: Files that the session took its configuration from are protected wherever they lie.
    cite: permission-modes § Protected paths
    file: protected.yaml

  critical.targets:
    statement: No rule or hook approves removing the root, a folder directly in it, home, or the working directory and those above it.
    cite: permission-modes § Which paths are critical
    core: true
    file: critical.yaml
  critical.per-mode:
    statement: Such a removal is put to the user, even in bypass; dontAsk and headless auto refuse it.
    cite: permission-modes § Critical-path removals in each permission mode
    file: critical.yaml
  critical.rules-first:
    statement: A deny rule still refuses such a removal, and an ask rule still gets its prompt in auto.
    cite: permission-modes § Critical-path removals in each permission mode
    file: critical.yaml
  critical.request-hook:
    statement: A PermissionRequest hook may answer the prompt for such a removal.
    cite: permission-modes § Critical-path removals in each permission mode
    file: critical.yaml
  critical.additional-dir:
    statement: Emptying an added folder with a glob is critical; removing the folder by name is not.
    cite: permission-modes § Which paths are critical
    file: critical.yaml
  critical.variable:
    statement: A removal is critical if an empty variable, or one that holds the current folder, would make it so.
    cite: permission-modes § Other targets that count as critical paths
    file: critical.yaml
  critical.guarded-variable:
    statement: A variable written so that the shell stops when it is empty does not raise that alarm.
    cite: permission-modes § Rewrite a flagged command
    file: critical.yaml
  critical.substitution:
    statement: A recursive removal is critical if a command's output is its whole target, or follows a critical path.
    cite: permission-modes § Other targets that count as critical paths
    file: critical.yaml
  critical.odd-shapes:
    statement: Certain targets that end in a slash and a star, or consist of backslashes, are critical too.
    cite: permission-modes § Other targets that count as critical paths
    file: critical.yaml
  critical.nested:
    statement: A critical removal is found within subshells, groups and substitutions.
    cite: permission-modes § Removals inside nested commands and inline scripts
    file: critical.yaml
  critical.inline-shell:
    statement: A critical removal is found within a script handed to a shell with -c.
    cite: permission-modes § Removals inside nested commands and inline scripts
    file: critical.yaml
  critical.not-ruled-out:
    statement: A line too ambiguous to be cleared of a critical removal is handled as if it held one.
    cite: permission-modes § Critical paths
    file: critical.yaml
  critical.mounted-drive:
    statement: Recursively removing a mounted drive, or a folder at its top, is critical.
    cite: permission-modes § Critical paths
    file: critical.yaml
  critical.opt-outs:
    statement: Launch variables switch single checks off; the one for all of them works only in a bypass session with no other guard.
    cite: permission-modes § Critical paths
    file: critical.yaml
  critical.rm-only:
    statement: These checks know rm and rmdir; other ways to delete are not promised to be caught.
    cite: permission-modes § Critical paths
    file: critical.yaml

  webfetch.exact-host:
    statement: A domain rule without a star fits that host and none below it.
    cite: permissions § WebFetch
    core: true
    file: webfetch.yaml
  webfetch.subdomains:
    statement: A leading star and dot fit every host below a domain, but not the domain itself.
    cite: permissions § WebFetch
    core: true
    file: webfetch.yaml
  webfetch.star-one-label:
    statement: A star elsewhere in a domain never takes in a dot.
    cite: permissions § WebFetch
    file: webfetch.yaml
  webfetch.normalised:
    statement: Neither capitals nor a closing dot matter, in the rule or in the URL.
    cite: permissions § WebFetch
    file: webfetch.yaml
  webfetch.bare-vs-star:
    statement: Denying WebFetch by name withdraws the tool; denying every domain keeps it and refuses each call.
    cite: permissions § Allow or deny every fetch
    file: webfetch.yaml
  webfetch.preapproved:
    statement: Some documentation sites are fetched without a rule, unless a rule says otherwise.
    cite: tools-reference § WebFetch tool behavior
    file: webfetch.yaml
  webfetch.redirect:
    statement: A redirect to another host takes a new call, which is judged on its own.
    cite: tools-reference § WebFetch tool behavior
    excluded: It concerns what the tool does with a response; the second fetch is an ordinary call.
  webfetch.artifact-reads:
    statement: Reading an artifact obeys domain rules and ignores a rule for WebFetch by name.
    cite: permissions § Allow or deny every fetch
    excluded: It decides a call, but with no claude.ai account the release does not offer the tool.

  mcp.server:
    statement: A server's name, with or without a closing star, covers all of its tools.
    cite: permissions § MCP
    core: true
    file: mcp.yaml
  mcp.tool:
    statement: A full tool name covers that tool and none of its siblings.
    cite: permissions § MCP
    core: true
    file: mcp.yaml
  mcp.tool-glob:
    statement: After a spelled-out server, a star can pick some of its tools to allow.
    cite: permissions § Tool name wildcards
    core: true
    file: mcp.yaml
  mcp.allow-specifier-inert:
    statement: An MCP allow rule with parentheses approves no call.
    cite: permissions § MCP
    file: mcp.yaml
  mcp.name-mangling:
    statement: A rule must spell a server as its tool names do, with underscores for dots and spaces.
    cite: permissions § MCP
    file: mcp.yaml
  mcp.double-underscore:
    statement: If a server's name holds two underscores, only the starred form allows it, while shorter forms still restrict it.
    cite: permissions § MCP
    file: mcp.yaml
  mcp.forced-prompt:
    statement: A tool that its server or the organisation marks as needing a person is never approved without one.
    cite: permissions § MCP
    file: mcp.yaml
  mcp.cowork-alias:
    statement: Denying Bash or WebFetch by name also stops Cowork's counterparts; allowing them does not carry over.
    cite: permissions § MCP
    file: mcp.yaml

  agent.deny-type:
    statement: A rule can refuse one kind of subagent and leave the others.
    cite: permissions § Agent (subagents)
    file: agent.yaml
  agent.task-alias:
    statement: Rules that use the Agent tool's old name, Task, go on working.
    cite: sub-agents § Restrict which subagents can be spawned
    file: agent.yaml
  agent.mode-inherited:
    statement: A subagent's own mode gives way to a parent in plan, acceptEdits, auto or bypass, and is never bypass by its own choice.
    cite: agent-sdk/permissions § Available modes
    file: agent.yaml

  skill.exact-or-prefix:
    statement: A Skill rule covers one name, a name with any arguments, or every skill.
    cite: skills § Restrict Claude's skill access
    file: skill.yaml
  skill.param-any-name:
    statement: A deny on the skill field catches the skill by whichever of its names it is called.
    cite: permissions § Match by input parameter
    file: skill.yaml
  skill.allowed-tools:
    statement: The tools that a skill lists for itself are approved for the turn that uses it, trust or no trust.
    cite: skills § Pre-approve tools for a skill
    file: skill.yaml

  cd.deny:
    statement: Cd deny rules keep the user's /cd from a folder, also by way of links.
    cite: permissions § Cd
    file: cd.yaml
  cd.allowlist:
    statement: As soon as one Cd allow rule exists, /cd goes only where such a rule permits.
    cite: permissions § Cd
    file: cd.yaml
  cd.glob:
    statement: A Cd pattern must fit the folder's whole path, one level for a star and any number for two.
    cite: permissions § Cd
    file: cd.yaml

  powershell.shape:
    statement: PowerShell rules are written, and their stars work, as for Bash.
    cite: permissions § PowerShell
    file: powershell.yaml
  powershell.alias-case:
    statement: A rule for a cmdlet also fits its usual aliases, in capitals or not.
    cite: permissions § PowerShell
    file: powershell.yaml
  powershell.compound:
    statement: Each command of a PowerShell pipeline or sequence is judged by itself.
    cite: permissions § PowerShell
    file: powershell.yaml
  powershell.remove-item:
    statement: Removing a system folder or a bare wildcard through PowerShell is refused in every mode.
    cite: permission-modes § Remove-Item in PowerShell
    file: powershell.yaml
  powershell.remove-working-directory:
    statement: Recursively removing the working directory through PowerShell needs approval, except in bypass.
    cite: permission-modes § Remove-Item in PowerShell
    file: powershell.yaml

  warn.inert-path-rule:
    statement: A path rule on a tool that ignores paths draws a warning at launch.
    cite: errors § Is not matched by file permission checks
    core: true
    file: warn.yaml
  warn.primary-param:
    statement: A field:value rule on a tool's command, path or URL draws a warning at launch.
    cite: permissions § Match by input parameter
    core: true
    file: warn.yaml
  warn.unknown-tool:
    statement: A deny or ask rule for a tool that does not exist draws a warning, unless the name has an underscore or a star or is a retired one.
    cite: permissions § Tool name wildcards
    file: warn.yaml
  warn.early-wildcard:
    statement: An allow rule with a star ahead of the subcommand draws a warning and applies all the same.
    cite: permissions § Wildcard patterns
    file: warn.yaml
  warn.mid-colon-star:
    statement: A colon and star in the middle of a Bash rule draw a warning.
    cite: changelog § 2.1.282
    file: warn.yaml
  warn.channel:
    statement: With JSON output, the warning about a path rule is written to the debug log.
    cite: errors § Is not matched by file permission checks
    excluded: It says where a warning is printed, not whether there is one.
  warn.once:
    statement: A warning about a rule in a file is not repeated at the next launch.
    cite: changelog § 2.1.311
    excluded: It compares two launches; a request describes one.

  scope.lists-merge:
    statement: The rules of all scopes apply together; no scope's list replaces another's.
    cite: settings § Settings precedence
    core: true
    file: scope.yaml
  scope.deny-anywhere:
    statement: A deny from the lowest scope defeats an allow from the highest, and the other way round.
    cite: permissions § Settings precedence
    core: true
    file: scope.yaml
  scope.ask-anywhere:
    statement: An ask rule from any scope defeats an allow from any other.
    cite: permissions § Settings precedence
    core: true
    file: scope.yaml
  scope.scalar-order:
    statement: For a setting with one value, the scopes rank managed, command line, local, project, user.
    cite: settings § Settings precedence
    core: true
    file: scope.yaml
  scope.file-location:
    statement: Launched below a repository's root, a session takes the root's local settings but not its project settings.
    cite: permissions § Where output styles, hooks, and local settings load from
    file: scope.yaml
  scope.setting-sources:
    statement: A scope left out of --setting-sources contributes no rules, not even denies.
    cite: permissions § What runs before you trust a folder
    file: scope.yaml
  scope.live-reload:
    statement: A rule added to a settings file applies to the session that is already running.
    cite: settings § When edits take effect
    file: history.yaml

  managed.rules-only:
    statement: One managed key voids the allow, ask and deny rules of every other file, and --allowedTools.
    cite: settings-reference § allowManagedPermissionRulesOnly
    file: managed.yaml
  managed.rules-only-keeps-cli-deny:
    statement: That key leaves --disallowedTools in force.
    cite: settings-reference § allowManagedPermissionRulesOnly
    file: managed.yaml
  managed.rules-only-skills:
    statement: That key also voids the tools that user and project skills approve for themselves.
    cite: settings-reference § allowManagedPermissionRulesOnly
    file: managed.yaml
  managed.key-scope:
    statement: That key does nothing outside managed settings.
    cite: settings-reference § allowManagedPermissionRulesOnly
    file: managed.yaml
  managed.fails-closed:
    statement: A bad value never voids a managed file. A lock reads as switched on, and an unreadable deny or ask list withholds the grants beside it.
    cite: managed-settings § Keys that fail closed
    file: managed.yaml
  managed.unparseable:
    statement: Claude Code does not start if the managed file is not valid JSON.
    cite: changelog § 2.1.259
    excluded: The outcome is a refusal to start, not a decision.

  trust.gates-grants:
    statement: A project's settings grant nothing, neither rules nor folders, until the user trusts the project.
    cite: permissions § Project allow rules and workspace trust
    core: true
    file: trust.yaml
  trust.restrictions-immediate:
    statement: A project's deny and ask rules bind before it is trusted.
    cite: permissions § Project allow rules and workspace trust
    core: true
    file: trust.yaml
  trust.by-hand:
    statement: Trust can be given by an entry for the folder in ~/.claude.json.
    cite: permissions § What runs before you trust a folder
    file: trust.yaml
  trust.not-inherited:
    statement: Trusting a folder further up does not switch on a project's grants.
    cite: permissions § Project allow rules and workspace trust
    file: trust.yaml
  trust.local-file:
    statement: Local settings need no trust, unless git tracks them or .claude is a link.
    cite: permissions § When your local settings file needs trust
    file: trust.yaml
  trust.hooks-ungated:
    statement: In a headless run, a project's hooks work without trust.
    cite: permissions § What runs before you trust a folder
    file: trust.yaml

  hook.allow:
    statement: A PreToolUse hook can approve a call that would have needed the user.
    cite: hooks § PreToolUse decision control
    file: hook.yaml
  hook.allow-under-deny:
    statement: Whatever a hook answers, a deny rule refuses the call.
    cite: permissions § Precedence among rules, hooks, and mods
    core: true
    file: hook.yaml
  hook.allow-under-ask:
    statement: A hook's approval does not spare the prompt of an ask rule.
    cite: permissions § Precedence among rules, hooks, and mods
    core: true
    file: hook.yaml
  hook.allow-plan:
    statement: In plan mode a hook's approval counts for nothing on a call that changes things.
    cite: permissions § Hook approvals in plan mode
    file: hook.yaml
  hook.deny:
    statement: A hook's refusal defeats allow rules and bypass mode.
    cite: hooks § PreToolUse decision control
    file: hook.yaml
  hook.ask:
    statement: A hook can demand a prompt for a call that would have run.
    cite: hooks § PreToolUse decision control
    file: hook.yaml
  hook.exit-2:
    statement: A hook that exits with status 2 stops the call, whatever it printed and whatever is allowed.
    cite: hooks § Exit code 2
    core: true
    file: hook.yaml
  hook.no-opinion:
    statement: A hook that succeeds without a decision leaves the answer as it was.
    cite: hooks § Exit code 0
    file: hook.yaml
  hook.fails-open:
    statement: A hook that is missing, broken or too slow does not stop the call.
    cite: hooks § Other exit codes
    file: hook.yaml
  hook.fail-closed-option:
    statement: A hook can be set up so that its own failure stops the call.
    cite: hooks § Block the action when a hook fails
    file: hook.yaml
  hook.json-over-exit-1:
    statement: A well-formed decision is obeyed although the hook exits with status 1.
    cite: hooks § Other exit codes
    file: hook.yaml
  hook.combine:
    statement: When hooks disagree, the order of strength is deny, defer, ask, allow.
    cite: hooks § PreToolUse decision control
    file: hook.yaml
  hook.defer:
    statement: In a headless run a hook can end the turn and leave the call undecided.
    cite: hooks § PreToolUse decision control
    excluded: A deferred call is left undecided.
  hook.updated-input:
    statement: When a hook rewrites a call, the rules are applied to what it wrote.
    cite: hooks § PreToolUse decision control
    file: hook.yaml
  hook.legacy-decision:
    statement: The older answers approve and block are still understood.
    cite: hooks § PreToolUse decision control
    file: hook.yaml
  hook.matcher:
    statement: A matcher of plain names fits those tools exactly; any other is a regular expression that may fit part of a name.
    cite: hooks § Matcher patterns
    file: hook.yaml
  hook.if-filter:
    statement: A hook's if condition is a permission rule tried on each piece of a command, and in doubt the hook runs.
    cite: hooks § Common fields
    file: hook.yaml
  hook.absolute-path:
    statement: A hook is given a file's full path, however the model spelled it.
    cite: hooks § PreToolUse input
    excluded: It says what a hook receives, not what is decided.
  hook.request-answers:
    statement: A PermissionRequest hook is consulted only where the user would be, and may answer in their place.
    cite: hooks § PermissionRequest decision control
    file: hook.yaml
  hook.request-rechecked:
    statement: A call that a PermissionRequest hook rewrites must pass the deny rules again.
    cite: hooks § PermissionRequest decision control
    file: hook.yaml
  hook.mod-override:
    statement: Where no organisation's policy is present, an installed mod can approve calls that rules or hooks hold back.
    cite: permissions § Precedence among rules, hooks, and mods
    file: hook.yaml

  sandbox.auto-allow:
    statement: With auto-allow on, a command in the sandbox runs unasked, even if Bash as a whole is in the ask list.
    cite: permissions § How permissions interact with sandboxing
    file: sandbox.yaml
  sandbox.regular-mode:
    statement: Turning the sandbox on approves nothing; without auto-allow, rules and the mode decide as ever.
    cite: sandboxing § Regular permissions mode
    file: sandbox.yaml
  sandbox.shell-only:
    statement: The sandbox's lists of paths neither bind the file tools nor open anything to them.
    cite: sandboxing § What runs outside the sandbox
    file: sandbox.yaml
  sandbox.monitor:
    statement: Auto-allow does not approve a command that Monitor starts.
    cite: sandboxing § Auto-allow mode
    file: sandbox.yaml
  sandbox.excluded-whole-call:
    statement: A call leaves the sandbox only if an entry of excludedCommands matches each of its commands, as a Bash rule would.
    cite: sandboxing § Run commands outside the sandbox with excludedCommands
    file: sandbox.yaml
  sandbox.excluded-shapes:
    statement: A redirect, a cd, nesting, a launcher or a clone to a far path keeps an excluded command in the sandbox.
    cite: settings-reference § sandbox.excludedCommands
    file: sandbox.yaml
  sandbox.strict-holds:
    statement: A repository cannot allow the retry that the user, a flag or an administrator has turned off.
    cite: sandboxing § Turn off the retry with strict sandbox mode
    file: sandbox.yaml
  sandbox.admin-required:
    statement: Where an administrator requires the sandbox, a repository can neither exclude a command nor turn it off.
    cite: sandboxing § Repository settings under an admin-required sandbox
    file: sandbox.yaml
  sandbox.managed-wins:
    statement: A managed value of a sandbox switch overrides the developer's.
    cite: sandboxing § Keep developers from widening the policy
    file: sandbox.yaml
  sandbox.scoped-rules-hold:
    statement: Auto-allow does not lift a deny rule, an ask rule with a pattern, or the check on critical removals.
    cite: permissions § How permissions interact with sandboxing
    file: sandbox.yaml
  sandbox.not-in-plan:
    statement: Auto-allow is suspended in plan mode.
    cite: permissions § How permissions interact with sandboxing
    file: sandbox.yaml
  sandbox.normal-flow:
    statement: Excluded commands, and some that are hard to analyse, get no benefit from auto-allow.
    cite: sandboxing § Auto-allow mode
    file: sandbox.yaml
  sandbox.retry:
    statement: A command that asks to leave the sandbox is judged by rules and mode, and a field rule can gate it.
    cite: sandboxing § The unsandboxed retry escape hatch
    file: sandbox.yaml
  sandbox.domain-feed:
    statement: WebFetch rules for a domain also open or close that host to the sandbox; the rule by name does not.
    cite: permissions § Allow or deny every fetch
    excluded: It decides the connections of a running command, and no probed command is run.
