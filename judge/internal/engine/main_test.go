package engine_test

import (
	"testing"

	"chalkboard/judge/internal/engine/enginetest"
)

func TestMain(m *testing.M) { enginetest.Main(m) }
