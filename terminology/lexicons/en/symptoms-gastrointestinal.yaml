# English wordings for concepts/symptoms-gastrointestinal.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
abdominal-pain:
  name: belly pain
  term: abdominal pain
  phrases:
    - '{stomach,tummy,belly}{, }ache'
    - gut ache
    - gripes
    - griping
    - '{stomach,tummy,belly} {,is }in knots'
    - stomachaches
    - abd pain
abdominal-cramps: { name: stomach cramps, term: abdominal cramping, phrases: ['{belly,tummy,gut,abdominal} cramps'] }
nausea:
  name: nausea
  phrases:
    - nauseous
    - nauseated
    - queasy
    - queasiness
    - sick {to,in} stomach
    - '{feel,felt,feeling} like {,im going to ,i might ,i want to ,i could ,i need to ,im gonna ,im about to }{throw up,vomit,puke,be sick}'
    - '{feel,felt} like {throwing up,vomiting,puking,being sick}'
    - '{want,wanting,urge,about} to {throw up,vomit,puke}'
    - '{nearly,almost} {threw up,vomited}'
    - stomach {is ,}{turning,churning}
    - turns stomach
    - waves of sickness
    - green around the gills
    - nausia
    - nausious
    - nauseus
    - naseous
    - nautious
    - nasuea
    - queezy
    - nauseating
    - wanted to {vomit,throw up,puke}
    - '{made,makes} me {want to,wanna} {throw up,vomit,puke}'
    - sick feeling in stomach
    - stomach feels queasy
    - bilious
    - '{stomach,tummy} {turning,churning,doing somersaults,doing flips}'
    - '{want,going,about} to {throw up,puke,vomit,be sick,hurl,barf}'
    - '{makes,made,making} me feel sick'
    - feeling sick
    - '{going,about} to {hurl,puke,spew,barf}'
    - feel like i am {going,about} to {hurl,puke,spew,barf}
  hints:
    - feel sick
    - felt sick
    - sickly
    - sickness
    - sick
vomiting:
  name: vomiting
  phrases:
    - vomit
    - vomited
    - '{throw,throwing,threw,thrown,throws,chucking,chucked} up'
    - puke
    - puking
    - barf
    - spewing
    - chundering
    - upchuck
    - emesis
    - '{cant,hard to,struggling to,difficult to} keep {anything,food,fluids,water,liquids,meals,it} down'
    - nothing stays down
    - '{bringing,brought} {food,everything,it all} {,back }up'
    - vomitting
    - vommiting
    - vomitted
    - cant stop being sick
    - been sick {twice,once,three times,several times,a few times,all night}
    - was sick {twice,three times,several times,a few times}
    - '{tossed,lost} {cookies,lunch}'
    - projectile vomiting
    - '{came,comes} straight back up'
    - heaving up
    - ralphing
    - hugging toilet
    - '{been,was} sick {once,twice,<number> times,everywhere,all night,all over}'
    - coming out both ends
    - praying to porcelain god
    - '{throw,spew,puke,chuck,heave} my guts {up,out}'
  hints:
    - '{been,being,was} sick'
    - hurling
hematemesis:
  name: vomiting of blood
  term: hematemesis
  phrases:
    - '{vomit,vomiting,vomited,throwing up,threw up,thrown up,puking,puked} {,up }{,some ,bright red }blood'
    - 'blood in {vomit,sick,puke}'
    - bloody vomit
    - haematemesis
    - 'blood when i {vomit,throw up}'
diarrhea:
  name: diarrhea
  phrases:
    - diarrhoea
    - '{loose,watery,runny,liquid,sloppy,explosive} {stool,poo,poop,bowel movements,feces,faeces}'
    - '{stool,poo,poop,bowel movements,feces,faeces} {is,are,has been,have been} {loose,watery,runny,liquid,like water}'
    - loose {motions,bowels}
    - runny tummy
    - '{have,got,having} the {trots,squits,shits}'
    - '{got,having,case of,gives me,gave me} the runs'
    - goes {right,straight} through me
    - diarhea
    - diarrea
    - diarreah
    - diahrrea
    - diarhoea
    - diarrhoe
    - '{frequent,mushy} loose stools'
    - running to {toilet,bathroom,loo} with {stomach,tummy}
    - '{stomach,tummy} is running'
    - runny {bum,bottom}
    - '{loose,watery} bms'
    - '{had,have,has,got,having,get,with,and} the runs'
    - the {trots,squits}
    - '{goes,going,runs} {straight,right} through me'
    - '{delhi belly,montezumas revenge}'
    - '{poo,poop,stool,motions} like water'
  hints:
    - the runs
    - loose
constipation:
  name: constipation
  phrases:
    - constipated
    - '{cant,hard to,struggling to,difficult to} {poo,poop,open bowels,move bowels,pass stool,have a bowel movement,do a poo}'
    - '{trouble,difficulty,problems,hard time} {pooping,pooing,passing stool,opening bowels,moving bowels}'
    - '{hard,pellet like,rock hard} {stool,poo,poop,bowel movements,feces,faeces}'
    - '{stool,poo,poop,bowel movements,feces,faeces} {is,are} {hard,like pellets,like rocks}'
    - '{havent,have not,not} {pooped,pooed,had a bowel movement,opened bowels,had a poo}'
    - straining {to poop,to poo,on toilet}
    - constapated
    - constipaton
    - '{havent,not} been able to {poo,poop}'
    - '{hard,difficult} bowel movement'
    - bowels {wont,havent} {move,moved,open,opened}
    - rabbit droppings
    - '{havent,not} {pooped,pooed,had a poo,had a poop,had a bowel movement,opened bowels,moved bowels} {in,for,since}'
    - '{all,really,so,badly} backed up'
    - rabbit pellets
    - '{straining,struggling} {on toilet,on loo,to poo,to poop}'
    - '{bunged,blocked,backed} up in bowels'
    - bowels {bunged,blocked,backed} up
    - bowels {sluggish,slow}
    - '{sluggish,slow} bowels'
  hints:
    - backed up
    - straining
    - bound up
    - cant go
    - only {go,going} every {<number>,few,other,third} {day,days}
    - hard to go
blood-in-stool:
  name: blood in the stool
  term: hematochezia
  phrases:
    - blood {in,on,with,mixed in} {stool,poo,poop,bowel movements,feces,faeces}
    - bloody {stool,poo,poop,bowel movements,feces,faeces}
    - '{stool,poo,poop,bowel movements,feces,faeces} {has,had,have} blood'
    - blood {when,after} {,i }{poo,poop,wipe,open bowels}
    - blood on {,toilet }paper
    - blood on toilet {tissue,roll}
    - '{pooping,pooing} blood'
    - haematochezia
    - passing blood from {bottom,back passage}
    - red blood in {stool,poo,poop,bowel movements,feces,faeces}
    - blood {in,with} {diarrhea,diarrhoea,motions,bm}
    - 'blood {from,out of} {bottom,bum}'
    - blood on {tissue,wiping}
  hints:
    - blood in toilet
    - '{stool,poo,poop,bowel movements,feces,faeces} {is,was} red'
    - blood
melena:
  name: 'black, tarry stool'
  term: melena
  phrases:
    - '{black,tarry,black tarry,tar like,black sticky} {stool,poo,poop,bowel movements,feces,faeces}'
    - '{stool,poo,poop,bowel movements,feces,faeces} {is,are,was,were,has been,have been,looks,turned} {black,tarry,like tar}'
    - melaena
heartburn:
  name: heartburn
  phrases:
    - heart burn
    - acid reflux
    - reflux
    - acid {coming,comes,rising} {up,back up}
    - acid in {throat,mouth}
    - burning {in chest,behind breastbone} after {eating,meals,i eat,food}
    - pyrosis
    - acid burning {,up}
    - burning up {,behind ,in ,into ,through }{chest,breastbone,gullet}
    - acid indigestion
    - acid {,is }repeating
    - gastric reflux
    - burning {,going ,rising }up {,into ,in ,to }throat
    - '{acid,sour taste} {coming,comes,rising} {up,back up}'
    - food repeats on me
    - burning behind breastbone
  hints:
    - acidity
    - indigestion
dysphagia:
  name: trouble swallowing
  term: dysphagia
  phrases:
    - '{trouble,difficulty,problems,hard time} swallowing'
    - '{cant,hard to,struggling to,difficult to} swallow'
    - swallowing {problems,difficulty,trouble,is hard,is difficult}
    - '{food,pills,tablets,things} {,is ,keeps }{gets stuck,get stuck,getting stuck,sticks,sticking,wont go down}'
    - '{food,pills,tablets,bread,meat} {stuck,sticks,sticking,wont go down}'
    - choking on food
bloating:
  name: bloating
  phrases:
    - bloated
    - bloat
    - '{distended,blown up} {stomach,belly,tummy,abdomen}'
    - '{stomach,belly,tummy} {is,feels} {distended,like a balloon,like a drum,blown up}'
    - bloted
    - bloatedness
    - '{stomach,belly,tummy} {blows,blew} up'
    - '{swollen and tight,tight and full} {stomach,belly,tummy}'
    - '{stomach,belly,tummy} feels {inflated,puffed up}'
    - bloaty
    - blooted
    - '{blown,blow} up like a balloon'
    - look {six,6} months pregnant
    - '{tummy,belly,stomach} {swells,blows} up after {meals,eating}'
jaundice:
  name: yellowing of the skin or eyes
  term: jaundice
  phrases:
    - jaundiced
    - '{yellow,yellowish,yellowing,yellowing of} {skin,eyes}'
    - '{skin,eyes} {,is ,are ,has ,have }{look,looks,gone,turned,turning} yellow'
    - '{skin is,eyes are} yellow'
    - icterus
    - '{i,he,she,baby} {,have ,has ,am ,is }{turned,turning,gone,going,went,look,looks} yellow'
upper-abdominal-pain: { name: upper belly pain, term: upper abdominal pain }
epigastric-pain:
  {
    name: pain in the pit of the stomach,
    term: epigastric pain,
    phrases: ['{burning,gnawing} in {upper stomach,upper belly,upper abdomen,pit of stomach,top of stomach}'],
  }
right-upper-abdominal-pain: { name: upper right belly pain, term: right upper quadrant pain }
left-upper-abdominal-pain: { name: upper left belly pain, term: left upper quadrant pain }
lower-abdominal-pain: { name: lower belly pain, term: lower abdominal pain }
right-lower-abdominal-pain: { name: lower right belly pain, term: right lower quadrant pain }
left-lower-abdominal-pain: { name: lower left belly pain, term: left lower quadrant pain }
periumbilical-pain: { name: pain around the belly button, term: periumbilical pain }
suprapubic-pain: { name: pain above the pubic bone, term: suprapubic pain }
generalized-abdominal-pain:
  name: pain all over the belly
  term: generalized abdominal pain
  phrases: ['pain all over {stomach,tummy,abdomen}', diffuse abdominal pain]
abdominal-colic: { name: colicky belly pain, term: colicky abdominal pain }
gas-pain: { name: gas pain, phrases: ['trapped {wind,gas}', wind pain] }
abdominal-swelling: { name: swollen belly, term: abdominal distension, phrases: [abdominal distention] }
abdominal-lump: { name: lump in the belly, term: abdominal mass }
indigestion: { name: indigestion, term: dyspepsia, phrases: ['{sour,acid} stomach', indegestion] }
upset-stomach:
  name: upset stomach
  phrases:
    - 'upset {tummy,belly}'
    - '{stomach,tummy,gi} upset'
    - '{stomach,tummy} {is,was,has been,gets} upset'
    - upsets stomach
    - '{dodgy,dicky,funny,unsettled} {tummy,stomach}'
regurgitation: { name: sour fluid in the mouth, term: waterbrash, phrases: [water brash] }
early-satiety:
  name: feeling of being full quickly
  term: early satiety
  phrases: ['{feel,get} full {quickly,fast,easily}', 'full after {,a }few {bites,mouthfuls}']
stomach-fullness: { name: fullness in the stomach, term: epigastric fullness, phrases: ['stomach feels {full,heavy}'] }
belching: { name: burping, term: belching, phrases: [burp, belch] }
flatulence:
  name: excess gas
  term: flatulence
  phrases:
    - gassy
    - gassiness
    - farting
    - '{passing,breaking} {,a lot of }{gas,wind}'
    - '{lots of,a lot of,excessive,bad,terrible} gas'
    - flatulent
  hints: [gas, wind, windy]
stomach-rumbling:
  name: stomach rumbling
  term: borborygmi
  phrases: ['{stomach,tummy,belly} {,is ,keeps }{gurgling,rumbling,growling}', '{gurgling,rumbling} {stomach,tummy}']
hiccups: { name: hiccups, phrases: [hiccoughs, hiccuping] }
retching: { name: retching, phrases: ['dry {heaves,heaving}', gagging] }
persistent-vomiting: { name: persistent vomiting, phrases: [intractable vomiting] }
coffee-ground-vomit:
  name: vomit like coffee grounds
  term: coffee-ground emesis
  phrases:
    - coffee ground vomit
    - 'vomit {looks,looked} like coffee grounds'
    - '{vomiting,throwing up,threw up} {,stuff like }coffee grounds'
morning-sickness: { name: morning sickness }
motion-sickness: { name: motion sickness, phrases: ['{car,sea,travel} {sick,sickness}', carsick, seasick] }
bloody-diarrhea:
  name: bloody diarrhea
  phrases: [bloody diarrhoea, 'blood in {diarrhea,diarrhoea}', '{diarrhea,diarrhoea} with blood']
chronic-diarrhea: { name: long-standing diarrhea, term: chronic diarrhea }
bowel-habit-change:
  name: change in bowel habit
  phrases: ['{change,changes} in {bowels,bowel movements,stools}', '{bowels,bowel habits} have changed', bowel changes]
irregular-bowels: { name: irregular bowels, phrases: [irregular bowel movements, bowels are irregular] }
frequent-stools:
  name: frequent bowel movements
  phrases: ['{pooping,pooing} {a lot,more often,all the time}', frequent stools]
bowel-urgency:
  name: sudden urge to open the bowels
  term: fecal urgency
  phrases: [bowel urgency, '{urgent need,sudden urge,rush} to {poo,poop}']
tenesmus: { name: feeling of incomplete bowel emptying, term: tenesmus, phrases: ['cant {,fully }empty bowels'] }
fecal-incontinence:
  name: loss of bowel control
  term: fecal incontinence
  phrases:
    - '{bowel,faecal} incontinence'
    - '{lost,losing} {bowel control,control of bowels}'
    - 'no control {of,over} bowels'
    - cant control bowels
    - '{soiled,soiling,pooped,pooed} {myself,pants}'
    - 'leaking {stool,poo,poop}'
painful-defecation:
  name: pain with bowel movements
  term: painful defecation
  phrases: ['{hurts,painful,pain} {to,when i} {poo,poop}', painful bowel movements]
rectal-bleeding:
  name: bleeding from the back passage
  term: rectal bleeding
  phrases: ['{bleeding,blood} from {bottom,bum,butt,backside,anus,rectum,back passage}']
rectal-pain: { name: pain in the back passage, term: rectal pain }
anal-pain: { name: anal pain }
anal-itching: { name: anal itching, term: pruritus ani, phrases: ['itchy {bottom,bum}'] }
rectal-lump: { name: lump at the back passage, term: anorectal mass }
dark-stools:
  name: dark stools
  phrases:
    - 'dark {stool,poo,poop,bowel movements,feces,faeces}'
    - '{stool,poo,poop,bowel movements,feces,faeces} {is,are} dark'
pale-stools:
  name: change in stool color
  phrases: ['{pale,clay colored,clay coloured,white,grey,gray,green,yellow} {stool,poo,poop}', pale stools]
fatty-stools: { name: greasy stools, term: steatorrhea, phrases: ['{oily,fatty,greasy,floating} {stool,poo,poop}'] }
pus-in-stool: { name: pus in the stool }
mucus-in-stool:
  name: mucus in the stool
  phrases:
    - '{mucus,slime} in {stool,poo,poop,bowel movements,feces,faeces}'
    - 'slimy {stool,poo,poop,bowel movements,feces,faeces}'
navel-discharge: { name: discharge from the belly button, term: umbilical discharge }
swallowed-object:
  name: swallowed object
  term: foreign body ingestion
  phrases: ['swallowed {coin,battery,button battery,magnet,toy,pin}']
abdominal-injury: { name: belly injury, term: abdominal injury }
groin-pain: { name: groin pain }
groin-lump: { name: groin lump, term: groin mass }
