# English wordings for concepts/symptoms-gastrointestinal.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
abdominal-pain:
  name: belly pain
  term: abdominal pain
  phrases: ['{stomach,tummy,belly}{, }ache', gut ache, gripes, griping]
abdominal-cramps: { name: stomach cramps, term: abdominal cramping }
nausea:
  name: nausea
  phrases:
    - nauseous
    - nauseated
    - queasy
    - queasiness
    - 'sick {to,in} stomach'
    - '{feel,felt,feeling} like {,im going to ,i might ,i want to ,i could ,i need to ,im gonna ,im about to }{throw up,vomit,puke,be sick}'
    - '{feel,felt} like {throwing up,vomiting,puking,being sick}'
    - '{want,wanting,urge,about} to {throw up,vomit,puke}'
    - '{nearly,almost} {threw up,vomited}'
    - 'stomach {is ,}{turning,churning}'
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
  hints: [feel sick, felt sick, sickly, sickness, sick]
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
  hints: ['{been,being,was} sick', hurling]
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
    - 'loose {motions,bowels}'
    - runny tummy
    - '{have,got,having} the {trots,squits,shits}'
    - '{got,having,case of,gives me,gave me} the runs'
    - 'goes {right,straight} through me'
    - diarhea
    - diarrea
    - diarreah
    - diahrrea
    - diarhoea
    - diarrhoe
    - dire rear
  hints: [the runs]
constipation:
  name: constipation
  phrases:
    - constipated
    - '{cant,hard to,struggling to,difficult to} {poo,poop,open bowels,move bowels,pass stool,have a bowel movement,do a poo}'
    - '{trouble,difficulty,problems,hard time} {pooping,pooing,passing stool,opening bowels,moving bowels}'
    - '{hard,pellet like,rock hard} {stool,poo,poop,bowel movements,feces,faeces}'
    - '{stool,poo,poop,bowel movements,feces,faeces} {is,are} {hard,like pellets,like rocks}'
    - '{havent,have not,not} {pooped,pooed,had a bowel movement,opened bowels,had a poo}'
    - 'straining {to poop,to poo,on toilet}'
    - constapated
    - constipaton
  hints: [backed up, straining, bound up]
blood-in-stool:
  name: blood in the stool
  term: hematochezia
  phrases:
    - 'blood {in,on,with,mixed in} {stool,poo,poop,bowel movements,feces,faeces}'
    - 'bloody {stool,poo,poop,bowel movements,feces,faeces}'
    - '{stool,poo,poop,bowel movements,feces,faeces} {has,had,have} blood'
    - 'blood {when,after} {,i }{poo,poop,wipe,open bowels}'
    - 'blood on {,toilet }paper'
    - 'blood on toilet {tissue,roll}'
    - '{pooping,pooing} blood'
    - haematochezia
  hints: [blood in toilet]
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
    - 'acid {coming,comes,rising} {up,back up}'
    - 'acid in {throat,mouth}'
    - 'burning {in chest,behind breastbone} after {eating,meals,i eat,food}'
    - pyrosis
    - acid indigestion
  hints: [acidity]
dysphagia:
  name: trouble swallowing
  term: dysphagia
  phrases:
    - '{trouble,difficulty,problems,hard time} swallowing'
    - '{cant,hard to,struggling to,difficult to} swallow'
    - 'swallowing {problems,difficulty,trouble,is hard,is difficult}'
    - '{food,pills,tablets,things} {,is ,keeps }{gets stuck,get stuck,getting stuck,sticks,sticking,wont go down}'
bloating:
  name: bloating
  phrases:
    - bloated
    - bloat
    - '{distended,blown up} {stomach,belly,tummy,abdomen}'
    - '{stomach,belly,tummy} {is,feels} {distended,like a balloon,like a drum,blown up}'
    - bloted
jaundice:
  name: yellowing of the skin or eyes
  term: jaundice
  phrases:
    - jaundiced
    - '{yellow,yellowish,yellowing,yellowing of} {skin,eyes}'
    - '{skin,eyes} {,is ,are ,has ,have }{look,looks,gone,turned,turning} yellow'
    - '{skin is,eyes are} yellow'
    - icterus
