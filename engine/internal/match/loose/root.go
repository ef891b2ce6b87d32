package loose

import "goldspan/engine/internal/match/lang"

// Root is [lang.Language.Root] in the default language.
func (t *Text) Root(folded string) (root string, isFiller bool) { return lang.For("").Root(folded) }
