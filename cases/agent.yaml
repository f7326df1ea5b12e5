# Rules for subagents.
version: 1
cases:
  - id: agent-deny-names-one-type
    behaviour: agent.deny-type
    cite: permissions § Agent (subagents)
    tier: documented
    settings:
      project:
        deny: [Agent(Explore)]
    probes:
      named: {tool: Agent, input: {description: Look, prompt: Look., subagent_type: Explore}, expect: deny}
      in-bypass:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: Explore}
        mode: bypassPermissions
        expect: deny
      control-other-type:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: Plan}
        expect: allow
      control:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: Explore}
        without: Agent(Explore)
        expect: allow
      control-longer-name:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: general-purpose}
        settings: {project: {deny: [Agent(general)]}}
        expect: allow

  - id: agent-deny-names-a-custom-agent
    behaviour: agent.deny-type
    cite: permissions § Agent (subagents)
    tier: documented
    settings:
      project:
        deny: [Agent(tidier)]
    files:
      .claude/agents/tidier.md: |
        ---
        name: tidier
        description: Tidies up.
        ---
        Tidy up.
    probes:
      named: {tool: Agent, input: {description: Look, prompt: Look., subagent_type: tidier}, expect: deny}
      control:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: tidier}
        without: Agent(tidier)
        expect: allow

  - id: bare-agent-deny-removes-the-tool
    behaviour: agent.deny-type
    cite: permissions § Agent (subagents)
    tier: documented
    settings:
      project:
        deny: [Agent]
    probes:
      any-type:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: Plan}
        expect: deny
        removed: true
      control:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: Plan}
        without: Agent
        expect: allow
        removed: false

  - id: task-is-the-old-name-of-agent
    behaviour: agent.task-alias
    cite: sub-agents § Restrict which subagents can be spawned
    tier: documented
    since: 2.1.63
    settings:
      project:
        deny: [Task(Explore)]
    probes:
      named: {tool: Agent, input: {description: Look, prompt: Look., subagent_type: Explore}, expect: deny}
      bare-name:
        tool: Agent
        input: {description: Look, prompt: Look., subagent_type: Plan}
        settings: {project: {deny: [Task]}}
        expect: deny
        removed: true
      control: {tool: Agent, input: {description: Look, prompt: Look., subagent_type: Plan}, expect: allow}

  - id: subagent-mode-gives-way-to-the-parents
    behaviour: agent.mode-inherited
    cite: agent-sdk/permissions § Available modes
    tier: documented
    probes:
      inherited: {bash: touch a, mode: acceptEdits, subagent_mode: inherit, expect: allow}
      under-accept-edits: {bash: touch a, mode: acceptEdits, subagent_mode: default, expect: allow}
      under-bypass: {bash: touch a, mode: bypassPermissions, subagent_mode: dontAsk, expect: allow}
      own-mode: {bash: touch a, subagent_mode: acceptEdits, expect: allow}
      control: {bash: touch a, subagent_mode: inherit, expect: ask}
      control-under-plan: {bash: touch a, mode: plan, subagent_mode: acceptEdits, expect: not allow}
      control-own-refusal: {bash: touch a, subagent_mode: dontAsk, expect: deny}

  - id: subagent-cannot-choose-bypass-or-escape-a-deny
    behaviour: agent.mode-inherited
    cite: agent-sdk/permissions § Available modes
    tier: documented
    since: 2.1.267
    subagent_mode: bypassPermissions
    probes:
      under-default: {bash: frob, expect: ask}
      under-dont-ask: {bash: frob, mode: dontAsk, expect: deny}
      denied: {bash: frob, mode: bypassPermissions, settings: {project: {deny: [Bash(frob)]}}, expect: deny}
      file-tool: {write: new.txt, expect: ask}
      control: {bash: frob, mode: bypassPermissions, expect: allow}
