# English wordings for concepts/symptoms-skin.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
hives:
  name: hives
  term: urticaria
  phrases: [welts, wheals, weals, nettle rash, '{raised,itchy} {welts,wheals}', '{broke,came} out in {hives,welts}']
skin-lesion:
  name: spot or mark on the skin
  term: skin lesion
  phrases:
    - '{spot,mark,growth,patch,lesion} on skin'
    - 'skin {growth,spot}'
    - '{funny,odd,strange,suspicious,new,weird} {spot,mole,freckle}'
  hints: [mole, lesion]
breast-lump: { name: breast lump, term: breast mass, phrases: ['{mass,knot,bump,thickening} in breast'] }
blistering-rash: { name: blistering rash, term: vesicular rash, phrases: [rash with blisters] }
diaper-rash: { name: diaper rash, phrases: [nappy rash] }
generalized-itching:
  name: itching all over
  term: generalized pruritus
  phrases: ['{itchy,itch} {all over,everywhere}']
itchy-scalp: { name: itchy scalp, phrases: [itchy head] }
dry-skin: { name: dry skin, phrases: ['skin {is,has been,gets} dry', xerosis] }
flaky-skin:
  name: flaky skin
  phrases: ['{scaly,flaking,crusty} {skin,patches}', flaky patches, 'skin is {flaky,flaking,scaly}']
peeling-skin: { name: peeling skin, phrases: ['skin {,is }peeling', skin peels] }
cracked-skin: { name: cracked skin, phrases: ['{cracked,chapped} {skin,hands,heels}', 'skin is {cracked,cracking}'] }
blister: { name: blister, phrases: [blistering, blistered] }
pimples: { name: pimples, phrases: [zits, breakouts, whiteheads, blackheads] }
pustules: { name: pus-filled spots, term: pustules, phrases: ['pus filled {spots,bumps}'] }
skin-lump: { name: lump in the skin, term: skin mass, phrases: ['{lump,bump} under skin'] }
changing-mole:
  name: dark or changing spot
  term: pigmented skin lesion
  phrases:
    - '{changing,dark,irregular,growing} mole'
    - 'mole {,that ,that has ,that is ,has ,is }{changed,changing,growing,grown,getting bigger,got bigger,darker}'
skin-discoloration:
  name: change in skin color
  term: skin discoloration
  phrases: [skin discolouration, '{discolored,discoloured} skin']
dark-patches: { name: dark patches on the skin, term: hyperpigmentation, phrases: ['skin {,is }darkening'] }
flushing:
  name: skin flushing
  phrases:
    - facial flushing
    - '{feel,felt} flushed'
    - 'flushed {face,cheeks,skin}'
    - '{face,cheeks} {is,are} flushed'
    - 'face {goes,turns,gets} red'
    - blushing
sun-sensitivity:
  name: sensitivity to the sun
  term: photosensitivity
  phrases: ['sensitive to {sun,sunlight}', sun sensitivity]
skin-pain: { name: skin pain }
sensitive-skin:
  name: skin that is tender to touch
  term: skin hypersensitivity
  phrases: ['skin {,is }sensitive to touch']
hair-loss:
  name: hair loss
  phrases:
    - '{losing,lost,thinning,shedding} hair'
    - 'hair {,is ,has been ,keeps }{falling out,thinning,coming out,shedding}'
    - 'hair {fell,falls} out'
    - 'bald {patch,spot}'
    - going bald
    - balding
hair-texture-change: { name: change in hair texture, phrases: ['{brittle,coarse} hair'] }
nail-change:
  name: nail changes
  phrases:
    - '{brittle,thick,thickened,yellow,discolored,discoloured,ridged,pitted,splitting} {nails,toenails,fingernails}'
nail-clubbing: { name: nail clubbing, phrases: [finger clubbing, 'clubbed {fingers,nails}'] }
nail-injury: { name: nail injury }
callus: { name: hard skin on the foot, term: foot callus, phrases: ['callus on {foot,feet,heel}'] }
scar: { name: skin scar }
slow-healing:
  name: slow wound healing
  term: poor wound healing
  phrases:
    - '{cuts,wounds} {heal slowly,are slow to heal,take ages to heal,take forever to heal}'
    - 'slow healing {cuts,wounds}'
wound-pain: { name: wound pain, phrases: ['{incision,stitches} {pain,hurts,is sore}'] }
wound-opening:
  name: wound that has come open
  term: wound dehiscence
  phrases: ['{wound,incision,stitches} {,has ,have }{opened up,come open,come apart,burst}']
leg-ulcer: { name: leg ulcer }
foot-ulcer: { name: foot ulcer }
face-lump: { name: lump on the face }
head-lump: { name: lump on the head }
finger-cut:
  name: cut finger
  term: finger laceration
  phrases: ['{cut,sliced} {,index ,middle ,little }finger', cut on finger]
hand-cut:
  name: cut hand
  term: hand laceration
  phrases: ['{cut,sliced} {hand,thumb,palm}', 'cut on {hand,thumb,palm}']
leg-cut: { name: cut leg, term: leg laceration, phrases: ['cut {,on }{leg,knee,shin,foot}'] }
face-cut: { name: cut on the face, term: facial laceration, phrases: ['cut {face,chin,cheek}'] }
scalp-cut: { name: cut on the scalp, term: scalp laceration, phrases: ['{cut,split} head open'] }
hand-burn: { name: burnt hand, term: hand burn injury }
puncture-wound: { name: puncture wound, phrases: ['{stepped,stood,trod} on {,rusty }nail'] }
stab-wound: { name: stab wound, phrases: ['{been,got,was} stabbed with knife'], hints: ['{been,got,was} stabbed'] }
gunshot-wound: { name: gunshot wound, phrases: [bullet wound] }
needlestick: { name: needlestick injury, phrases: [needle stick injury] }
splinter: { name: splinter }
animal-bite: { name: animal bite, phrases: ['{bitten,bit} by {animal,bat,rat,fox,monkey,squirrel,raccoon}'] }
dog-bite: { name: dog bite, phrases: ['{bitten,bit} by dog', dog bit] }
cat-bite: { name: cat bite, phrases: ['{bitten,bit} by cat', cat bit] }
human-bite: { name: human bite }
snake-bite: { name: snake bite, phrases: [snakebite, '{bitten,bit} by snake'] }
insect-bite:
  name: insect bite
  phrases: ['{bug,mosquito,flea,mozzie,midge,bed bug} bite', 'bitten by {insect,bug,mosquito}']
tick-bite: { name: tick bite, phrases: ['{bitten,bit} by tick'] }
spider-bite: { name: spider bite, phrases: ['{bitten,bit} by spider'] }
insect-sting: { name: sting from an insect, phrases: ['stung by {bee,wasp,hornet,insect}', '{got,been,was} stung'] }
breast-pain: { name: breast pain, phrases: [mastalgia] }
nipple-pain: { name: nipple pain }
nipple-discharge:
  name: nipple discharge
  phrases:
    - '{leaking,leaky} nipple'
    - 'nipple {,is }leaking'
    - '{fluid,milk} {,leaking ,coming }from nipple'
    - discharge from breast
bloody-nipple-discharge: { name: bloody nipple discharge, phrases: [blood from nipple] }
nipple-change:
  name: change in the nipple
  phrases: ['{inverted,retracted} nipple', 'nipple {,has ,is }{turned in,pulled in,inverted}']
breast-dimpling: { name: dimpling of the breast, phrases: ['{dimple,puckering} {in,on,of} breast', breast dimpling] }
breast-engorgement: { name: breast engorgement, phrases: [engorged breasts] }
breast-asymmetry: { name: difference in breast size, term: breast asymmetry, phrases: ['one breast {,is }bigger'] }
