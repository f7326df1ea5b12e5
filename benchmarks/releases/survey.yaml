# The cases of core behaviours that every surveyed release is asked, each in its first set-up.
version: 1
cases:
  - broad-deny-beats-narrow-allow
  - space-before-star-is-a-word-boundary
  - only-the-star-is-special
  - allow-needs-every-part
  - deny-needs-any-part
  - deny-reaches-into-a-subshell
  - deny-looks-past-any-assignment
  - other-variable-defeats-an-allow
  - allow-looks-through-wrappers
  - runner-inherits-no-allow
  - starred-rule-does-not-approve-an-exec-wrapper
  - starred-find-does-not-approve-delete
  - command-rule-does-not-cover-the-target
  - bypass-ignores-allow-but-obeys-deny-and-ask
  - allow-lists-of-all-scopes-add-up
  - untrusted-project-still-restricts
  - hook-allow-cannot-lift-a-deny
  - tilde-starts-at-home
  - server-allow-covers-all-its-tools
  - leading-star-allows-subdomains
  - deny-matches-a-parameter
  - safe-variable-needs-a-safe-value
  - read-only-line-with-shell-syntax-prompts
