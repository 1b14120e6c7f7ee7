# A tag such as v1.0.0 publishes the downloads, and then the page.
# docs/install.md lists the settings that the repository needs first.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  downloads:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The release notes list the commits since the last tag.
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26" # This means its latest patch, whereas go.mod names its first.
      - run: go test ./...
      - uses: goreleaser/goreleaser-action@v7
        with:
          version: v2.11.2 # .ci/release-check uses the same version.
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
      - name: Make a site of the page that GoReleaser built
        run: install -D -m 644 magicsquare.html dist/site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  page:
    needs: downloads
    # A pre-release, such as v1.0.0-rc.1, must not replace the page that classes use.
    if: ${{ !contains(github.ref_name, '-') }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
