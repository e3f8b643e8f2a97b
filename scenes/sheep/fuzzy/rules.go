package fuzzy

// What Fuzzy can say about a square. Each term is a trapezoid over one of its
// senses: false up to the first number, rising to wholly true at the second,
// true until the third, and falling to false again at the fourth.
var (
	noScent    = term{"no bite", trail, always, always, 0, 1}
	besideHit  = term{"by hit", trail, 0, 1, 1, 2}
	inLine     = term{"in line", trail, 1, 2, never, never}
	lineOpen   = term{"open", trailRoom, 0, 100, never, never}
	lineShut   = term{"shut", trailRoom, always, always, 0, 100}
	bigRoomy   = term{"roomy", bigRoom, 0, 100, never, never}
	bigCramped = term{"tight", bigRoom, always, always, 0, 100}
	smallRoomy = term{"fits", smallRoom, 0, 100, never, never}
	smallTight = term{"pinch", smallRoom, always, always, 0, 100}
	onSweep    = term{"sweep", sweep, 0, 1, never, never}
	offSweep   = term{"off it", sweep, always, always, 0, 1}
	tooSmall   = term{"no fit", smallRoom, always, always, 0, 1}
	bigEnough  = term{"gap", smallRoom, 0, 1, never, never}
)

// How much a rule wants the square.
const (
	shun     = 0
	doubt    = 10
	consider = 30
	fancy    = 50
	stalk    = 65
	chase    = 85
	pounce   = 100
)

// rules is Fuzzy's whole mind. IF all of a rule's terms hold THEN it wants the
// square that much; its weight is its say against the other rules that fire.
var rules = [...]rule{
	{when(inLine), pounce, 4, "IF it continues a line of hits THEN pounce"},
	{when(inLine, lineShut), chase, 1, "IF that line is running out of room THEN just chase"},
	{when(besideHit, lineOpen), chase, 4, "IF it is by a hit, with room that way THEN chase"},
	{when(besideHit, lineShut), stalk, 4, "IF it is by a hit, but hemmed in THEN stalk"},
	{when(noScent, bigRoomy), fancy, 4, "IF the biggest sheep has room here THEN fancy it"},
	{when(noScent, bigCramped), doubt, 4, "IF the biggest sheep would be cramped THEN doubt it"},
	{when(noScent, smallRoomy), fancy, 3, "IF the smallest sheep has room here THEN fancy it"},
	{when(noScent, smallTight), shun, 3, "IF even the smallest would be cramped THEN shun it"},
	{when(noScent, bigEnough, onSweep), consider, 1, "IF it is on my diagonal sweep THEN consider it"},
	{when(noScent, bigEnough, offSweep), shun, 1, "IF it is off my diagonal sweep THEN shun it"},
	{when(tooSmall), shun, 1000, "IF no sheep could fit here THEN shun it"},
}
