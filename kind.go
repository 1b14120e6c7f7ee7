package magicsquare

import (
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// A Kind says which groups of cells must have matching sums. The zero Kind is
// [Magic]. Those that ask more combine with |, and a combination demands all of its parts.
type Kind uint32

// ParseKind reads a kind, or several separated by commas, as [Kind.String]
// writes them. It also takes common aliases, such as "panmagic".
func ParseKind(text string) (Kind, error) {
	var all kinds.Set
	for name := range strings.SplitSeq(text, ",") {
		set, found := kinds.Named(name)
		if !found {
			return Magic, invalid("kind", fmt.Sprintf("unknown kind %q: the kinds are %s", name, strings.Join(kinds.Names(), ", ")))
		}
		all |= set
	}
	return Kind(all.Canonical()), nil
}

// Includes reports whether k demands everything that part does.
func (k Kind) Includes(part Kind) bool { return kinds.Set(k).Includes(kinds.Set(part)) }

// String returns the kind's one canonical spelling.
func (k Kind) String() string { return k.spell(",", func(e kinds.Entry) string { return e.Name }) }

// Adjective returns the kind as it stands before the word "square".
func (k Kind) Adjective() string { return k.spell(", ", kinds.Entry.Describe) }

func (k Kind) spell(between string, word func(kinds.Entry) string) string {
	entries := kinds.Set(k).Entries()
	if len(entries) == 1 {
		return word(entries[0])
	}
	var words []string
	for _, e := range entries {
		words = append(words, word(e))
	}
	if words == nil {
		return fmt.Sprintf("Kind(%d)", uint32(k))
	}
	return strings.Join(words, between)
}

// validate demands that the checker know the kind, as well as the table.
func (k Kind) validate() error {
	if kinds.Set(k).Entries() == nil || k.demand().unknown {
		return invalid("kind", fmt.Sprintf("%v is not a kind of magic square", k))
	}
	return nil
}
