package magicsquare

import (
	"fmt"
	"strings"
)

// A Kind says which groups of cells must have matching sums. The zero Kind is
// [Magic]. Those that ask more combine with |, and a combination demands all of its parts.
type Kind uint8

// The kinds, where S is the line sum and n the order.
const (
	// Magic: every row, every column and both main diagonals sum to S.
	Magic Kind = 0
	// Pandiagonal: magic, and every broken diagonal sums to S.
	Pandiagonal Kind = 1 << 0
	// Associative: magic, and cells opposite through the centre sum to 2S/n.
	Associative Kind = 1 << 1
	// Ultra: pandiagonal and associative.
	Ultra = Pandiagonal | Associative
	// MostPerfect: pandiagonal, n is a multiple of 4, every 2×2 block sums to
	// 4S/n, and cells n/2 apart on a diagonal sum to 2S/n.
	MostPerfect = Pandiagonal | 1<<2
	// Semi: every row and column sums to S. It asks less than Magic, and is meant to
	// stand alone: Semi|Magic is Semi, as Magic is 0, and any other kind overrides it.
	Semi Kind = 1 << 3
)

// kindsByName is keyed by names with their hyphens taken out.
var kindsByName = map[string]Kind{
	"magic":       Magic,
	"semi":        Semi,
	"semimagic":   Semi,
	"pandiagonal": Pandiagonal,
	"panmagic":    Pandiagonal,
	"pan":         Pandiagonal,
	"diabolic":    Pandiagonal,
	"nasik":       Pandiagonal,
	"associative": Associative,
	"associated":  Associative,
	"symmetric":   Associative,
	"ultra":       Ultra,
	"ultramagic":  Ultra,
	"mostperfect": MostPerfect,
}

// ParseKind reads a kind, or several separated by commas, as [Kind.String]
// writes them. It also takes common aliases, such as "panmagic".
func ParseKind(text string) (Kind, error) {
	plain := strings.NewReplacer("-", "", "_", "", " ", "")
	all, onlySemi := Magic, true
	for name := range strings.SplitSeq(text, ",") {
		kind, ok := kindsByName[plain.Replace(strings.ToLower(name))]
		if !ok {
			return Magic, invalid("kind", "unknown kind %q: the kinds are magic, semi, pandiagonal, associative, ultra and most-perfect", name)
		}
		all |= kind &^ Semi
		onlySemi = onlySemi && kind == Semi
	}
	if onlySemi {
		return Semi, nil
	}
	return all, nil
}

// Includes reports whether k demands everything that part does.
func (k Kind) Includes(part Kind) bool {
	if part == Semi || k == Semi {
		return part == Semi
	}
	return part&^Semi&^k == 0
}

// String returns the kind's one canonical spelling.
func (k Kind) String() string {
	if k == Semi {
		return "semi"
	}
	switch k &^ Semi {
	case Magic:
		return "magic"
	case Pandiagonal:
		return "pandiagonal"
	case Associative:
		return "associative"
	case Ultra:
		return "ultra"
	case MostPerfect:
		return "most-perfect"
	case MostPerfect | Associative:
		return "associative,most-perfect"
	default:
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
}

// Adjective returns the kind as it stands before the word "square".
func (k Kind) Adjective() string {
	switch name := k.String(); name {
	case "semi":
		return "semi-magic"
	case "ultra":
		return "ultramagic"
	default:
		return strings.ReplaceAll(name, ",", ", ")
	}
}

func (k Kind) suitsOrder(n int) bool { return n%4 == 0 || !k.Includes(MostPerfect) }

func (k Kind) validate() error {
	if _, err := ParseKind(k.String()); err != nil {
		return invalid("kind", "%v is not a kind of magic square", k)
	}
	return nil
}
