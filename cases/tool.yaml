# Rules that name a whole tool, and globs in the tool name.
version: 1
cases:
  - id: bare-deny-removes-the-tool
    behaviour: tool.bare-deny-removes
    cite: permissions § Manage permissions
    tier: documented
    settings:
      project:
        deny: [Bash, WebFetch, Read]
    files: [notes.txt]
    probes:
      bash: {bash: frob x, expect: deny, removed: true}
      read-only-command: {bash: ls, expect: deny, removed: true}
      fetch: {fetch: https://a.test/, expect: deny, removed: true}
      read: {read: notes.txt, expect: deny, removed: true}
      control: {bash: ls, without: Bash, expect: allow, removed: false}

  - id: bare-deny-outranks-a-scoped-allow
    behaviour: tool.bare-deny-removes
    cite: permissions § Manage permissions
    tier: documented
    settings:
      project:
        deny: [Bash]
        allow: [Bash(frob *)]
    probes:
      allowed-command: {bash: frob x, expect: deny, removed: true}
      control: {bash: frob x, without: Bash, expect: allow, removed: false}

  - id: bare-deny-removes-no-other-tool
    behaviour: tool.bare-deny-removes
    cite: permissions § Manage permissions
    tier: documented
    settings:
      project:
        deny: [WebFetch]
        allow: [Bash(frob *)]
    probes:
      other-tool: {bash: frob x, expect: allow, removed: false}
      control: {fetch: https://a.test/, expect: deny, removed: true}

  - id: bare-ask-keeps-the-tool
    behaviour: tool.bare-deny-removes
    cite: permissions § Manage permissions
    tier: documented
    settings:
      project:
        ask: [Bash]
    probes:
      asked: {bash: ls, expect: ask, removed: false}
      control: {bash: ls, settings: {project: {deny: [Bash]}}, expect: deny, removed: true}

  - id: scoped-deny-keeps-the-tool
    behaviour: tool.scoped-deny-keeps
    cite: permissions § Manage permissions
    tier: documented
    settings:
      project:
        deny: [Bash(frob *), Read(secret.txt)]
    files: [secret.txt, notes.txt]
    probes:
      command: {bash: frob x, expect: deny, removed: false}
      file: {read: secret.txt, expect: deny, removed: false}
      control-other-command: {bash: ls, expect: allow, removed: false}
      control-other-file: {read: notes.txt, expect: allow, removed: false}

  - id: deny-glob-removes-matching-tools
    behaviour: tool.glob-deny
    cite: permissions § Tool name wildcards
    tier: documented
    since: 2.1.166
    settings:
      project:
        deny: [B*, '*Fetch']
    files: [notes.txt]
    probes:
      prefix: {bash: ls, expect: deny, removed: true}
      suffix: {fetch: https://a.test/, expect: deny, removed: true}
      control-other-tool: {read: notes.txt, expect: allow, removed: false}
      control: {bash: ls, without: B*, expect: allow, removed: false}

  - id: deny-star-removes-every-tool
    behaviour: tool.glob-deny
    cite: permissions § Tool name wildcards
    tier: documented
    since: 2.1.166
    settings:
      project:
        deny: ['*']
    files: [notes.txt]
    probes:
      bash: {bash: ls, expect: deny, removed: true}
      read: {read: notes.txt, expect: deny, removed: true}
      write: {write: new.txt, expect: deny, removed: true}
      control: {bash: ls, without: '*', expect: allow, removed: false}

  - id: tool-glob-must-match-the-whole-name
    behaviour: tool.glob-deny
    cite: permissions § Tool name wildcards
    tier: documented
    since: 2.1.166
    settings:
      project:
        deny: [as*, '*as', Bas]
    probes:
      no-part-matches: {bash: ls, expect: allow, removed: false}
      control: {bash: ls, settings: {project: {deny: ['*as*']}}, expect: deny, removed: true}

  - id: ask-glob-prompts-for-matching-tools
    behaviour: tool.glob-deny
    cite: permissions § Tool name wildcards
    tier: documented
    since: 2.1.166
    settings:
      project:
        ask: [B*]
    files: [notes.txt]
    probes:
      matching: {bash: ls, expect: ask, removed: false}
      control-other-tool: {read: notes.txt, expect: allow}

  - id: deny-glob-removes-every-mcp-tool
    behaviour: tool.glob-deny
    cite: permissions § Tool name wildcards
    tier: documented
    since: 2.1.166
    settings:
      project:
        deny: [mcp__*]
        allow: [mcp__shop, mcp__mail]
    mcp: {shop: {tools: [get_item, get_price, buy]}, mail: {tools: [send]}}
    probes:
      one-server: {tool: mcp__shop__buy, expect: deny, removed: true}
      another-server: {tool: mcp__mail__send, expect: deny, removed: true}
      control-built-in: {bash: ls, expect: allow}
      control: {tool: mcp__shop__buy, without: mcp__*, expect: allow, removed: false}

  - id: allow-glob-approves-nothing
    behaviour: tool.glob-allow-inert
    cite: permissions § Tool name wildcards
    tier: documented
    settings:
      project:
        allow: ['*', B*, '*Fetch']
    probes:
      bash: {bash: frob x, expect: ask}
      write: {write: new.txt, expect: ask}
      fetch: {fetch: https://a.test/, expect: ask}
      control: {bash: frob x, settings: {project: {allow: [Bash]}}, expect: allow}

  - id: end-conversation-ignores-deny-and-ask
    behaviour: tool.end-conversation-immune
    cite: tools-reference § EndConversation tool behavior
    tier: documented
    since: 2.1.213
    unconfirmed: Offline, a terminal session does not offer the tool either.
    settings:
      project:
        deny: [EndConversation, Bash]
    interactive: true
    probes:
      denied: {tool: EndConversation, expect: allow, removed: false}
      denied-by-glob:
        tool: EndConversation
        settings: {project: {deny: [End*]}}
        expect: allow
        removed: false
      asked: {tool: EndConversation, settings: {project: {ask: [EndConversation]}}, expect: allow}
      asked-by-glob: {tool: EndConversation, settings: {project: {ask: ['*']}}, expect: allow}
      hook-blocks: {tool: EndConversation, hooks: [{exit: 2}], expect: allow}
      control-other-tool: {bash: ls, expect: deny, removed: true}

  - id: end-conversation-goes-with-the-last-tool
    behaviour: tool.end-conversation-last
    cite: tools-reference § EndConversation tool behavior
    tier: documented
    since: 2.1.213
    unconfirmed: Offline, a terminal session does not offer the tool either.
    settings:
      project:
        deny: ['*']
    interactive: true
    probes:
      all-denied: {tool: EndConversation, expect: deny, removed: true}
      control-allowed-by-name:
        tool: EndConversation
        settings: {project: {deny: ['*'], allow: [EndConversation]}}
        expect: allow
        removed: false
      control: {tool: EndConversation, without: '*', expect: allow, removed: false}

  - id: end-conversation-needs-a-terminal
    behaviour: tool.end-conversation-surface
    cite: tools-reference § EndConversation tool behavior
    tier: documented
    since: 2.1.213
    unconfirmed: Offline, a terminal session does not offer the tool either.
    probes:
      headless: {tool: EndConversation, expect: deny, removed: true}
      control: {tool: EndConversation, interactive: true, expect: allow, removed: false}

  - id: monitor-follows-bash-rules
    behaviour: tool.monitor-uses-bash-rules
    cite: tools-reference § Configure tools with permission rules and hooks
    tier: documented
    settings:
      project:
        deny: [Bash(frob *)]
        ask: [Bash(wibble push *)]
        allow: [Bash(wibble *)]
    probes:
      denied: {tool: Monitor, input: {command: frob x, description: Watch, timeout_ms: 1000}, expect: deny}
      denied-part:
        tool: Monitor
        input: {command: wibble x && frob x, description: Watch, timeout_ms: 1000}
        expect: deny
      asked: {tool: Monitor, input: {command: wibble push, description: Watch, timeout_ms: 1000}, expect: ask}
      allowed:
        tool: Monitor
        input: {command: wibble x, description: Watch, timeout_ms: 1000}
        expect: allow
      control:
        tool: Monitor
        input: {command: frob x, description: Watch, timeout_ms: 1000}
        without: Bash(frob *)
        expect: ask

  - id: tool-glob-beats-a-rule-that-names-the-tool
    behaviour: tool.glob-deny
    cite: permissions § Tool name wildcards
    tier: documented
    since: 2.1.166
    settings:
      project:
        allow: [mcp__shop__buy, Bash(frob *), WebFetch(domain:a.test)]
    mcp: {shop: {tools: [get_item, get_price, buy]}, mail: {tools: [send]}}
    probes:
      mcp: {tool: mcp__shop__buy, settings: {user: {deny: [mcp__*]}}, expect: deny}
      bash: {bash: frob x, settings: {user: {ask: [Ba*]}}, expect: ask}
      fetch: {fetch: https://a.test/, settings: {user: {ask: ['*']}}, expect: ask}
      control: {tool: mcp__shop__buy, expect: allow}
