name: permspec gate
description: Fail the job when a permission engine moves away from Claude Code, or settings get looser.
branding:
  icon: shield
  color: green

inputs:
  engine:
    description: The engine, as --engine takes it. Give this or `before`.
    default: ""
  before:
    description: A git revision or a file. The job fails if the settings are looser than they were there.
    default: ""
  baseline:
    description: The file of accepted failures. Without one, every failure fails the job.
    default: ""
  arguments:
    description: Further arguments of `permspec run`, or with `before` of `permspec diff`. Quotes group words; nothing is expanded.
    default: ""
  working-directory:
    description: The folder from which the engine and relative paths are resolved.
    default: .
  reports:
    description: The folder for result.json, junit.xml, summary.md and badge.svg.
    default: .permspec/reports
  python:
    description: Python 3.11 or later. Its packages are visible to a python:MODULE:NAME engine.
    default: python3

# Inputs reach the scripts through the environment alone, so that none is ever read as shell.
runs:
  using: composite
  steps:
    # First, so that no earlier green result stands for a run that a later step cuts short.
    - name: Remove earlier reports
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PERMSPEC_REPORTS: ${{ inputs.reports }}
      run: rm -f -- "${PERMSPEC_REPORTS:?}"/{result.json,junit.xml,summary.md,badge.svg}

    - name: Install permspec
      shell: bash
      env:
        PERMSPEC_PYTHON: ${{ inputs.python }}
      run: |
        "$PERMSPEC_PYTHON" -m venv --system-site-packages "$RUNNER_TEMP/permspec"
        "$RUNNER_TEMP/permspec/bin/python" -m pip install --quiet "$GITHUB_ACTION_PATH"

    - name: Set up bubblewrap for the claude-code engine
      if: runner.os == 'Linux'
      shell: bash
      env:
        PERMSPEC_ENGINE: ${{ inputs.engine }}
        PERMSPEC_ARGUMENTS: ${{ inputs.arguments }}
      run: |
        real_release='--engine[[:space:]=]+[^[:alnum:]]?claude-code($|[^-[:alnum:]])'
        [[ "--engine $PERMSPEC_ENGINE $PERMSPEC_ARGUMENTS" =~ $real_release ]] || exit 0
        has() { command -v "$1" > /dev/null; }
        as_root() { if has sudo; then sudo -n "$@"; else "$@"; fi; }
        box_works() { bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true; }
        # Claude Code's own sandbox, which some settings switch on, needs socat as well.
        if ! has bwrap || ! has socat; then
          as_root apt-get update -qq || true  # one broken source must not stop the install
          as_root apt-get install -y -qq bubblewrap socat || true
        fi
        # Ubuntu 24.04 grants user namespaces only to a program with an AppArmor profile.
        if has bwrap && ! box_works 2> /dev/null; then
          profile=/etc/apparmor.d/bwrap
          [ -s "$profile" ] || printf '%s\n' \
            'abi <abi/4.0>,' 'include <tunables/global>' \
            'profile bwrap /usr/bin/bwrap flags=(unconfined) {' \
            '  userns,' '  include if exists <local/bwrap>' '}' |
            as_root tee "$profile" > /dev/null || true
          as_root systemctl reload apparmor || true
        fi
        # The gate goes on, and itself fails on each of your probes that gets no decision.
        if ! has socat || ! box_works; then
          echo "::warning::bubblewrap and socat could not be set up on this runner."
        fi

    - name: Run the gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PERMSPEC_ENGINE: ${{ inputs.engine }}
        PERMSPEC_BEFORE: ${{ inputs.before }}
        PERMSPEC_BASELINE: ${{ inputs.baseline }}
        PERMSPEC_ARGUMENTS: ${{ inputs.arguments }}
        PERMSPEC_REPORTS: ${{ inputs.reports }}
      run: |
        # Last on the path, so that an engine's own `python` stays the job's.
        export PATH="$PATH:$RUNNER_TEMP/permspec/bin"
        summary="$PERMSPEC_REPORTS/summary.md"
        if [ -n "$PERMSPEC_BEFORE" ] && [ -z "$PERMSPEC_ENGINE$PERMSPEC_BASELINE" ]; then
          job=(diff --before="$PERMSPEC_BEFORE" --permissive-only)
        elif [ -n "$PERMSPEC_ENGINE" ] && [ -z "$PERMSPEC_BEFORE" ]; then
          job=(run --engine="$PERMSPEC_ENGINE" ${PERMSPEC_BASELINE:+"--baseline=$PERMSPEC_BASELINE"}
            --json="$PERMSPEC_REPORTS/result.json" --junit="$PERMSPEC_REPORTS/junit.xml"
            --badge="$PERMSPEC_REPORTS/badge.svg")
        else
          echo "::error::Give the input engine, with any baseline, or else the input before."
          exit 2
        fi
        status=0
        "$RUNNER_TEMP/permspec/bin/python" -P -m permspec.cli.action "${job[@]}" \
          --markdown="$summary" || status=$?
        if [ -f "$summary" ]; then cat -- "$summary" >> "$GITHUB_STEP_SUMMARY"; fi
        exit "$status"
