package templates_test

import (
	"testing"

	"github.com/askform/askform/internal/home/hometest"
)

func TestMain(m *testing.M) { hometest.Run(m) }
