# What a release holds. docs/install.md says how to make one, and how to try it first.
version: 2
project_name: magicsquare

before:
  hooks:
    - go run ./cmd/offline -o magicsquare.html
    - mkdir -p completions
    # Each file has the name that its shell looks for.
    - sh -c 'go run ./cmd/magicsquare completion bash >completions/magicsquare.bash'
    - sh -c 'go run ./cmd/magicsquare completion zsh >completions/_magicsquare'
    - sh -c 'go run ./cmd/magicsquare completion fish >completions/magicsquare.fish'
    - sh -c 'go run ./cmd/magicsquare completion powershell >completions/magicsquare.ps1'

builds:
  - main: ./cmd/magicsquare
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    ldflags: ["-s -w -X main.releaseVersion=v{{ .Version }}"]

archives:
  - name_template: '{{ .ProjectName }}_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, docs, completions, magicsquare.html]

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: magicsquare.html

release:
  # A tag such as v1.0.0-rc.1 is marked as a pre-release.
  prerelease: auto
  extra_files:
    - glob: magicsquare.html
