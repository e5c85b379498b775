# English wordings for concepts/symptoms-respiratory.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
cough:
  name: cough
  phrases:
    - coughing
    - coughed
    - 'coughing {fits,spells,attacks}'
    - '{hacking,barking,nagging,smokers} cough'
    - hacking up a lung
    - caugh
    - coff
    - couph
    - cogh
productive-cough:
  name: cough with phlegm
  term: productive cough
  phrases:
    - '{wet,chesty,phlegmy,loose,mucusy,rattly} cough'
    - 'cough is {wet,chesty,productive,phlegmy}'
    - '{cough,coughing,bring,bringing,brought,hacking} up {,some ,a lot of ,lots of }{,green ,yellow ,clear ,white ,brown ,thick }{phlegm,mucus,sputum,gunk}'
    - 'coughing {,stuff ,gunk }up {stuff,crud}'
    - 'coughing {stuff,phlegm,mucus} up'
    - phlegm
    - sputum
    - flem
    - phlem
    - 'cough with {mucus,sputum}'
  hints: [mucus]
dry-cough:
  name: dry cough
  phrases:
    - '{tickly,ticklish,nonproductive,non productive,unproductive,dry hacking,dry tickly} cough'
    - 'cough {is,was,has been} {dry,tickly}'
hemoptysis:
  name: coughing up of blood
  term: hemoptysis
  phrases:
    - '{cough,coughing,coughed} {,up }{,some ,a bit of ,bright red }blood'
    - 'blood {in,with} {phlegm,sputum,mucus i cough up}'
    - 'blood when {,i }cough'
    - '{bloody,blood stained,blood streaked,blood tinged,bloodstained} {phlegm,sputum}'
    - haemoptysis
  hints: ['spitting {,up }blood']
dyspnea:
  name: shortness of breath
  term: dyspnea
  phrases:
    - '{short,out} of {breath,breathe,puff}'
    - breathless
    - breathlessness
    - dyspnoea
    - winded
    - puffed out
    - '{trouble,difficulty,problems,hard time} {breathing,catching breath}'
    - '{cant,hard to,struggling to,difficult to} {breathe,catch breath,get breath,get enough air,get air,get a full breath,take a deep breath}'
    - cant breath
    - 'breathing {problems,trouble,difficulty,difficulties,issues}'
    - '{labored,laboured} breathing'
    - 'breathing {is,has been,feels} {hard,difficult,labored,laboured,a struggle}'
    - '{gasping,fighting,struggling} for {air,breath}'
    - not getting enough air
    - huffing and puffing
    - air hunger
    - shortness of breathe
  hints: [sob, puffed, suffocating, panting]
wheezing:
  name: wheezing
  phrases:
    - wheeze
    - wheezy
    - wheeziness
    - '{whistling,whistle} {,sound ,noise }{in chest,when i breathe,when breathing}'
    - '{chest,breathing} {whistles,is whistling}'
    - 'whistly {chest,breathing}'
    - weezing
    - weezy
