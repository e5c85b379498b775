# What should be seen soon, and what is minor. docs/red-flags.md has the notation.

rash-on-extremities: '@rash & wrists | ankles | palms | soles'
blistering-rash: |
  blisters + band | strip | line | cluster | one side ! lip
  @rash & blister | vesicle | vesicular | fluid filled | pockets of fluid ! chickenpox | poison ivy
skin-infection: |
  leg | arm | skin | foot | hand | shin | wound | cut | finger | toe | breast | bite | incision + red | redness | erythema | erythematous && hot | warm | warmth | @fever | spreading | pus | tender | {hurts,painful} to touch
    !! sunburn | eczema | bee | wasp
  pus | oozing | infected + wound | cut | bite | incision | stitches | finger | toe | piercing
foot-wound: foot | toe | heel + ulcer | wound | cut | blister | black
urinary-symptoms: burn | sting | @hurt + {when,to,on} * {pee,wee,urinate,urination}
low-urine: |
  {barely,hardly,not} {peed,=weed,peeing,weeing,passed urine,been to toilet,been to loo} | oliguria | {less,decreased,reduced} {urine,urination,wet nappies,wet diapers}
  no urine
throat-signs: lymphadenopathy | adenopathy | {enlarged,swollen,tender} * {nodes,glands,tonsils} - nontender | non tender
chest-signs: rales | crackles | crepitations | consolidation | infiltrate | infiltrates | dullness to percussion | {rusty,rust coloured,rust colored} {sputum,phlegm} | {decreased,diminished,absent} breath sounds
red-eye: |
  pink eye | pinkeye
  eye + red | pink | bloodshot | {stuck,glued} {shut,together}
wound: |
  {deep,gaping,open} {cut,wound,gash} | gash | need * stitches | {stepped,stood,trod} on * nail
  - paper cut | sunburn
possible-fracture: |
  {cant,not} {bear weight,put weight,walk on,stand on,weight bear} | {think,might,may} * {broke,broken} | heard * {crack,snap,pop} && @injury | @hurt
cannot-wait: |
  morning after pill | emergency contraception | plan b | condom {broke,split} | =pep | post exposure | rabies | bat + bit | scratch
  {ran,run,running} out of | no more | lost + insulin | inhaler | {seizure,epilepsy} {medication,medicine,meds,tablets} | warfarin | steroids | methadone

cold: |
  {a,head,common,stinking,streaming,my} =cold - sore | sweat | drink | day | foot | hand | leg | arm | shower | room | feeling
  sniffles | snotty | bunged up
  recent =cold | {after,following} * =cold | hoarse | laryngitis
stye: |
  stye | sty
  eyelid | lid + bump | lump | pimple
  {edge,margin,corner} of * {eyelid,lid} | lid margin | lash line && @hurt
mouth-ulcer: |
  canker | aphthous | mouth {sores,ulcers,ulceration} | sores in mouth
  blister | blisters + lip ! rash | @fever | burn
dry-skin: dry + skin | patches
graze: graze | scrape | paper cut | papercut | {skinned,scuffed} {knee,elbow} | {tiny,small,little,minor} {cut,nick,scratch}
after-effort: |
  after | from | when | while | since + lifting | shoveling | shovelling | gardening | gym | workout | moving {house,furniture,boxes} | digging | exercise | =run | =running | football | bending | decorating | carrying | yoga | hike | jogging | painting | cleaning | tennis | golf | cycling | training | sleeping | lifting
  =lifted | overdid | {pulled,tweaked,strained} {muscle,back} | leg day
  weightlifting | new {routine,workout,exercise} | slept {funny,awkwardly,wrong,badly} | {knocked,bumped,banged} * {shin,knee,arm,leg,elbow}
thrush: thrush - oral | mouth | tongue
touched-irritant: poison {ivy,oak} | nettles | woods | plants | weeds | bushes | new {soap,detergent,cream,watch,necklace,gloves,washing powder} | nickel
recurring: recurrent | {come,comes,coming} back | recur | on and off | every few | from time to time | often get
only-on-effort: |
  comfortable | fine | ok | okay + {at,when,while} {rest,resting,sitting}
  only + @exertion
trace-of-blood: '@blood + {toilet,loo} {paper,roll} | {when,on} * wipe | spots of | streak | speck | smear | few drops'
pus-on-tonsils: exudate | exudates | exudative | {white,pus} {spots,patches} | pus on
has-stopped: stopped | stops | settled | resolved | dried up
small-burn: |
  burn | burned | burnt | scald && {no,not,without} {blister,blisters,blistering} && small | tiny | {1,2} cm | finger | little
many-times: '{8..40} {times,episodes,stools} | every {hour,half hour} | constantly | nonstop'

# Not signs: words that the reader passes over, and that do not stand in the way of self-care.
harmless-remark: |
  normal | normally | unremarkable | healthy | fine | well | ok | okay | good | afebrile | clear | intact | reactive | equal | negative | happy | playing | playful | alert | active | otherwise | usual | as always
  better | improving | easing | settling | helps | helped | relieved | resolved | mild | slight | minor | little | small | bit | not {too,that,very} bad
  exam | examination | physical | vital signs | vitals | findings | auscultation | inspection | presents | reports | describes | noted | reveals | shows | complains | calls | brought | clinic | office | doctor | history | medical | significant | past | symptoms | patient
  man | woman | male | female | boy | girl | child | mr | mrs | ms | year old | old | married | student | son | daughter | mother | father | brother | sister | partner | family | kids | everyone | friend | colleague | classmates
  going {round,around} | caught | picked up | same | similar | episodes | before | work | school | nursery | daycare | camp | home | eating | drinking | sleeping | appetite | fluids
  over the counter | otc | pharmacy | chemist | rest | honey | lemon | lozenges | cream | moisturiser | tea | tried | taking | using | buy | advice | tips | suggest | recommend | anything i can | what {can,should} i | just | wondering | checking | annoying | nuisance
  started | began | came on | comes and goes | come back | lasts | spring | summer | season | seasonal | pollen | grass | every year | both | morning | night | itchy | dry | watery | sticky | scaly
  @after-effort | told | diagnosed | recently | developed | related | associated | involves | located | nature | aching | noticed | seems | think | stuff | patches | of them | except | initially | seeing
  {can,able to} {walk,move,eat,drink,work,swallow} | keeping * down | holiday | weekend | laptop | screen | computer | staring | reading | playground | garden | park | meal | curry | spicy | food | pizza | wine | beer | drinks | party | stress | long day | tired | stopped crying | allergy | allergies | suddenly | came on
  had it | first | long | ache | consider | visit
  feeding | coworkers | roommate | {sick,ill} too | fluids | sips | twice | once
  anything | plenty | my {toddler,son,daughter,kid,baby} | achy | day | hours | home remedies | how long | go away | clear up | painless
  there is
  i should
# Takes the rest of its clause with it.
nothing-found: |
  =no | denies | denied | without | nor | negative for | not {have,reveal,show,wear,take,smoke}
  - no {longer,better,relief,sleep,idea,feeling,control,wet,response,use} | without {warning,help}
insect-bite: |
  {mosquito,midge,gnat,flea,ant,bug,insect} {bite,bites} | {bee,wasp} sting | stung by * {bee,wasp}
  mosquitoes | midges | gnats | fleas && bumps | bites | itchy
# Takes its whole clause with it.
found-normal: =normal | normally | unremarkable | {is,are,looks,feels} {clear,fine,ok,okay,equal,intact,soft} | nontender | thriving
clinicians-account: |
  {on,physical,oral,neurological,neurologic} {exam,examination} | o / e | {exam,examination} {reveals,shows}
  {year,month} {,-} old {man,woman,boy,girl,male,female,student,infant} | {year,month} {,-} old * =presents !! i am | my | me

# Words that go with each minor picture in urgency/self-care.yaml.
about-cold: |
  nose | throat | pharynx | tonsils | sinuses | snot | mucus | phlegm | sputum | green | yellow | tickle | scratchy | tissues | voice | blowing | respiratory | covid test | run down | rough | under the weather | lousy
  face | facial | pressure | ears | chest | lungs
about-hay-fever: |
  nose | eyes | throat | palate | outside | cats | dust
  worse + spring | summer | season | outside | pollen
about-conjunctivitis: eye | eyes | eyelid | lashes | gunk | crust | gritty | spread | left | right | respiratory | pupils
about-stye: eye | eyelid | lid | lashes | edge | margin | touch | globe
about-mouth-ulcer: mouth | lip | tongue | cheek | gum | buccal | oral | mucosa | inside
about-dry-skin: skin | cheeks | face | elbows | knees | hands | arms | legs | ankles | scalp | creases | winter
about-contact-rash: '@touched-irritant | hand | arm | leg | wrist | skin | playing'
about-minor-skin: |
  skin | scalp | hair | toes | foot | feet | finger | shoulders | back | beach | sun
  sunscreen | showers | gym
  flakes | white | rough
about-insect-bite: |
  skin | arm | leg | hand | foot | ankle | finger | site | picnic | scratching
  bumps | outside | dusk | mosquitoes
about-graze: knee | elbow | finger | hand | shin | cleaned | washed | plaster
about-back-strain: |
  back | lumbar | spine | bend | sit | stand | move | heat | stretch | boxes
  flexion | extension | area
  couch | sofa | furniture | heavy
about-strain: |
  muscles | legs | arms | thighs | ankle | ice | stretch
  ankle | wrist | knee | rolled | twisted | walk
about-thrush: |
  vagina | vaginal | down {there,below} | coming out | cottage cheese | white | thick
  monogamous
about-stomach-bug: |
  stomach | tummy | bug | toilet | loo | loose | runny | sips | water
  stools | times | down
  been to * {loo,toilet}
about-constipation: poo | stool | bowels | hard | strain | toilet | fibre | fiber
about-heartburn: big | late | lying down | coffee | rich
about-tension-headache: head | desk | coffee | water | sleep
about-period-pain: period | hot water bottle | first day
bloody-stool: |
  diarrhea | diarrhoea | stool & =bloody
minor-skin: |
  peeling | itchy | cracked | soggy + between * toes
  beach | sunbathing | sunscreen | in the sun && red | burnt | pink && skin | shoulders | back | face
  nits | verruca | cradle cap | chapped
hay-fever: |
  sneezing | itchy | watery && spring | summer | pollen | every year | seasonal | cats && eyes | nose
strain: |
  twisted | rolled | turned | went over + ankle | it && {can,able to} walk | walking
tension-headache: |
  @headache && band | end of * day | screen | desk | {skipped,skipping,no} coffee | tension
about-nosebleed: nose | nostril | picking | pinching | blowing | blew | dry air | stopped
period-pain: |
  cramps && {first,second} day of period | on period | with period
about-bruise: shin | knee | arm | leg | thigh | elbow
about-neck-ache: neck | pillow | sofa | couch | bed | turn | woke
about-small-burn: finger | hand | oven | pan | iron | tap | water
about-teething: gums | cheeks | chewing | tooth
