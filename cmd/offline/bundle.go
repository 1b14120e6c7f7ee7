package main

import (
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/magicsquare/magicsquare/cmd/internal/web"
)

var (
	//go:embed transport.js
	transportScript string
	//go:embed worker.js
	workerScript string
)

// served returns what magicsquare serve has at a path, and its media type.
func served(name string) (text, mediaType string, err error) {
	reply := httptest.NewRecorder()
	web.NewHandler(web.Options{}).ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "http://localhost/"+name, nil))
	if reply.Code != http.StatusOK {
		return "", "", fmt.Errorf("the page refers to %s, which is not one of its files", name)
	}
	return reply.Body.String(), reply.Header().Get("Content-Type"), nil
}

// bundle joins a module or a style sheet with all that it imports, as text that is safe inside its HTML element.
func bundle(name string) (string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{name}, Bundle: true, Format: api.FormatESModule, MinifyWhitespace: true,
		Plugins: []api.Plugin{{Name: "page", Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "."}, resolve)
			build.OnLoad(api.OnLoadOptions{Filter: "."}, load)
		}}},
	})
	if len(result.Errors) > 0 {
		return "", fmt.Errorf("%s: %s", name, api.FormatMessages(result.Errors, api.FormatMessagesOptions{})[0])
	}
	return string(result.OutputFiles[0].Contents), nil
}

func resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "page"}, nil
}

func load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	if args.Path == "static/transport.js" {
		return api.OnLoadResult{Contents: &transportScript}, nil
	}
	loader, isText := map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS}[path.Ext(args.Path)]
	if !isText {
		loader = api.LoaderDataURL
	}
	text, _, err := served(args.Path)
	return api.OnLoadResult{Contents: &text, Loader: loader}, err
}
