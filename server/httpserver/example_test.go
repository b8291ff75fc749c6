package httpserver_test

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/askform/askform/server/httpserver"
)

func ExampleNew() {
	handler, err := httpserver.New(httpserver.Options{AllowHosts: []string{"example.com"}})
	if err != nil {
		log.Fatal(err)
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/v1/validate", strings.NewReader(`{"reply": "y",
		"form": {"title": "Release", "fields": [{"id": "ship", "type": "boolean", "text": "Ship it?"}]}}`)))
	fmt.Print(response.Code, " ", response.Body)
	// Output: 200 {"success":true,"status":"answered","responses":{"ship":"Yes"},"defaulted":[]}
}
