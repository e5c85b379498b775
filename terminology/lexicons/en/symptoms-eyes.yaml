# English wordings for concepts/symptoms-eyes.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
vision-change:
  name: change in vision
  term: visual disturbance
  phrases:
    - '{vision,sight,eyesight,visual} {change,changes,problems,trouble,issues}'
    - '{changes,change} {in,to} {vision,sight,eyesight}'
    - '{trouble,problems,issues} with {vision,sight,eyesight}'
    - '{trouble,difficulty,problems,hard time} seeing'
    - 'cant see {properly,well,right}'
    - '{vision,sight,eyesight} {is,has been,has gone,went} {off,funny,weird,strange,worse,bad}'
    - '{vision,sight,eyesight} {has changed,is getting worse}'
    - '{poor,worsening,distorted} {vision,eyesight}'
  hints: ['eyes {went,go,gone} funny']
blurred-vision:
  name: blurred vision
  phrases:
    - '{blurry,fuzzy,hazy,cloudy,foggy,misty,blury,blurring of} {vision,sight,eyesight}'
    - '{vision,sight,eyesight,eyes} {,is ,are ,goes ,go ,gets ,went ,has gone ,has been }{blurry,blurred,fuzzy,hazy,cloudy}'
    - '{things,everything,words} {look,looks,is,are,go,goes} {blurry,blurred,fuzzy,out of focus}'
    - blurry
    - blurriness
    - cant see clearly
    - 'eyes {wont,dont} focus'
    - cant focus eyes
double-vision:
  name: double vision
  term: diplopia
  phrases: ['{see,seeing,saw} double', seeing two of everything, vision is double]
vision-loss:
  name: loss of vision
  term: vision loss
  phrases:
    - '{lost,losing,loss of} {vision,sight,eyesight}'
    - '{sight,visual} loss'
    - '{gone,going,went} blind'
    - 'cant see {anything,at all}'
    - 'cant see {out of,from,with} {,one ,left ,right }eye'
    - '{vision,sight} {has gone,went black,went dark,blacked out}'
    - '{curtain,shadow} {,coming down ,came down }{over,across} {vision,eye,sight}'
    - 'blind in {one,left,right} eye'
  hints: [cant see]
red-eye:
  name: red eye
  term: eye redness
  phrases: [bloodshot, blood shot, '{eye,eyes} {is,are,look,looks} {red,pink}', 'red {left,right} eye']
eye-pain: { name: eye pain, phrases: [eyeache] }
eye-discharge:
  name: eye discharge
  phrases:
    - '{sticky,gunky,goopy,crusty,gooey,weepy,mucky} eye'
    - '{eye,eyes,eyelids} {,is ,are }{stuck,glued,crusted} {shut,together}'
    - '{goop,crust,gunge} {in,from,around} eye'
light-sensitivity:
  name: sensitivity to light
  term: photophobia
  phrases:
    - light sensitivity
    - 'sensitive to {,bright }light'
    - light sensitive
    - '{light,lights} {hurts,bothers} {eyes,me}'
    - '{light,lights} {hurt,hurts}'
    - 'cant {stand,bear,tolerate} {,bright }light'
    - photophobic
