package sheep

import (
	"strconv"

	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// boss is a wolf's part: what is said of it, and what it says.
type boss struct {
	fuzzy.Boss
	habit                string
	greets, wins, loses  string
	farewell             string
	bites, misses, hurts []string
}

var bosses = [battle.Animals]boss{
	fuzzy.Puppy: {
		Boss: fuzzy.Puppy, habit: "Starts where his pack lies, and never strays far from his last pounce. Keep away.",
		greets: "Is it a game? I love games! Do I eat you now?", wins: "I won! Did I win? What did I win?", loses: "I'm telling Mutt!", farewell: "Can I visit?",
		bites:  []string{"It's fluffy! It's FLUFFY!", "Ooh! Is there more round here?"},
		misses: []string{"Not here. What about just here?", "Was that my tail?", "I'll try next door."},
		hurts:  []string{"Yip! That's cheating!", "We weren't ready!"},
	},
	fuzzy.Mutt: {
		Boss: fuzzy.Mutt, habit: "Runs along the fence, and beds his pack there. Keep to the middle.",
		greets: "Nothing gets past me. Not along this fence.", wins: "Told you. It's always the fence.", loses: "Who hides in the MIDDLE of a field?", farewell: "Nice fence.",
		bites:  []string{"Mutton for Mutt!", "Heh. Wool in me teeth."},
		misses: []string{"Next post, then.", "Ow. Splinter.", "One more lap."},
		hurts:  []string{"Oi! Mind the ear!", "That's another plaster."},
	},
	fuzzy.Wolfy: {
		Boss: fuzzy.Wolfy, habit: "Sees only the right of a field. Hide on the left, and hunt on the right.",
		greets: "One eye is all I need, shepherd.", wins: "Saw you coming a mile off.", loses: "There's a LEFT side?", farewell: "Didn't see that.",
		bites:  []string{"Arr, I spy supper.", "Right where I looked."},
		misses: []string{"Right. Further right.", "Who moved that sheep?", "I meant to look there."},
		hurts:  []string{"Blindsided!", "Come round where I can see you!"},
	},
	fuzzy.Sheba: {
		Boss: fuzzy.Sheba, habit: "Will not wet her paws, and nor will her pack. Hide by the water.",
		greets: "Do hurry, darling. The damp ruins my coat.", wins: "Lamb, served dry. Perfection.", loses: "I am SOAKED. You will hear from Mr. Big.", farewell: "Too damp anyway.",
		bites:  []string{"Mmm. Cashmere.", "You'll make a lovely stole."},
		misses: []string{"Ugh. Was that mud?", "One does not paddle.", "How tiresome."},
		hurts:  []string{"How dare you!", "Mind the tiara!"},
	},
	fuzzy.MrBig: {
		Boss: fuzzy.MrBig, habit: "Thinks big, and goes where there is most room. Use the corners.",
		greets: "Nice flock. Shame if something ate it.", wins: "Nothing personal. It's lunch.", loses: "This mountain ain't big enough for me.", farewell: "Keep the hill.",
		bites:  []string{"I'll take my cut.", "Call it a down payment."},
		misses: []string{"I don't do corners.", "I got all day.", "Somebody's paying for that hole."},
		hurts:  []string{"That was family.", "Now you've creased my hat."},
	},
}

func (b *boss) name() string { return battle.WolfNames[b.Boss] }

func (b *boss) portrait() string { return "sheep/boss-" + strconv.Itoa(int(b.Boss)) }

func (b *boss) largePortrait() string { return "upland/boss-" + strconv.Itoa(int(b.Boss)) }
