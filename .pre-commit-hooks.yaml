- id: agent-permissions
  name: agent-permissions
  description: Find over-wide grants to AI agents
  entry: agent-permissions scan
  language: node
  files: '(?i)\.(md|jsonc?|toml|ya?ml|rules|code-workspace)$|\.(gemini|qwen)/\.env$'
  require_serial: true
- id: agent-permissions-staged
  name: agent-permissions (staged changes)
  description: Refuse a commit that adds an over-wide grant to an AI agent
  entry: agent-permissions diff --staged --fail-on findings
  language: node
  pass_filenames: false
  always_run: true
