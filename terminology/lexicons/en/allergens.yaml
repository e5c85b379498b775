# English wordings for concepts/allergens.yaml. A hint only suggests its concept.
no-known-allergy: { name: no known allergies, phrases: [nka, no known allergy] }
no-known-drug-allergy: { name: no known drug allergies, phrases: [nkda, 'no known {medication,medicine} allergies'] }

adhesive: { name: adhesive, phrases: [glue] }
adhesive-tape:
  name: adhesive tape
  phrases:
    [
      '{sticky,surgical,medical,paper} tape',
      sticking plaster,
      band-aid,
      bandaid,
      elastoplast,
      micropore,
      'adhesive {dressing,bandage}',
    ]
  hints: [tape, plasters, dressings]
almond: { name: almond }
animal-dander:
  name: animals
  term: animal dander
  phrases: ['{pet,animal} {dander,hair,fur}', pets]
  hints: [dander, fur]
ant-venom: { name: ant stings, term: ant venom, phrases: ['{,fire,jack jumper} ant'] }
apple: { name: apple }
aspartame: { name: aspartame }
avocado: { name: avocado }
banana: { name: banana }
barley: { name: barley }
bean: { name: beans }
bee-venom: { name: bee stings, term: bee venom, phrases: [bee, honey bee, stung by bee] }
beef: { name: beef }
birch-pollen: { name: birch pollen, phrases: [birch] }
blueberry: { name: blueberry, phrases: [blueberries] }
brazil-nut: { name: Brazil nut }
buckwheat: { name: buckwheat }
carrot: { name: carrot }
cashew: { name: cashew, phrases: [cashew nut] }
cat-dander: { name: cats, term: cat dander, phrases: ['cat {hair,fur}', kitten] }
celery: { name: celery, phrases: [celeriac] }
cheese: { name: cheese }
cherry: { name: cherry, phrases: [cherries] }
chicken: { name: chicken }
chickpea: { name: chickpea, phrases: [chick pea, garbanzo] }
chlorine: { name: chlorine }
chocolate: { name: chocolate, phrases: [cocoa] }
chromium: { name: chromium, phrases: [chromate] }
cinnamon: { name: cinnamon }
citrus: { name: citrus, phrases: [citrus fruit] }
clam: { name: clam }
cobalt: { name: cobalt }
cockroach: { name: cockroach, phrases: [cockroaches] }
coconut: { name: coconut }
cod: { name: cod }
contrast-media:
  name: contrast dye
  term: contrast media
  phrases: ['contrast {,medium,agent,material}', '{iv,x-ray,xray,scan,radiology} {dye,contrast}', radiocontrast]
  hints: [dye]
corn: { name: corn, phrases: [maize, sweetcorn] }
cosmetics: { name: cosmetics, phrases: [makeup, make-up] }
crab: { name: crab }
crayfish: { name: crayfish, phrases: [crawfish] }
dairy: { name: dairy, phrases: ['dairy {products,foods}'] }
detergent: { name: detergent, phrases: ['{laundry,washing} {detergent,powder}'] }
dog-dander: { name: dogs, term: dog dander, phrases: ['dog {hair,fur}'] }
dust: { name: dust, phrases: [house dust] }
dust-mite: { name: dust mites, phrases: [house dust mite], hints: [mites] }
egg: { name: egg, phrases: ["{hen's,chicken} egg", 'egg {white,yolk}'] }
feathers: { name: feathers, phrases: [feather] }
fish: { name: fish }
food-coloring: { name: food coloring, phrases: ['food {dye,colouring}'] }
formaldehyde: { name: formaldehyde }
fragrance: { name: fragrance, phrases: [perfume] }
fruit: { name: fruit }
gadolinium: { name: gadolinium, phrases: ['{mri,gadolinium} {contrast,dye,contrast dye}'] }
garlic: { name: garlic }
gelatin: { name: gelatin, phrases: [gelatine] }
gluten: { name: gluten }
goats-milk: { name: goat's milk, phrases: [goat milk] }
grape: { name: grape }
grapefruit: { name: grapefruit }
grass-pollen: { name: grass pollen, phrases: [grass] }
guinea-pig-dander: { name: guinea pigs, term: guinea pig dander, phrases: [guinea pig] }
hair-dye: { name: hair dye, phrases: [paraphenylenediamine] }
hazelnut: { name: hazelnut, phrases: [hazel nut, filbert] }
honey: { name: honey }
hornet-venom: { name: hornet stings, term: hornet venom, phrases: [hornet] }
horse-dander: { name: horses, term: horse dander, phrases: ['horse {,hair}'] }
insect-venom: { name: insect stings, term: insect venom, hints: [insects, stings, '{insect,bug} bites'] }
iodinated-contrast:
  name: iodine contrast
  term: iodinated contrast
  phrases: ['{iodine,iodinated,iodine-based,ct} {contrast,dye,contrast dye}']
iodine: { name: iodine }
kiwi: { name: kiwi, phrases: [kiwi fruit, kiwifruit] }
lactose: { name: lactose }
lanolin: { name: lanolin }
latex:
  name: latex
  phrases: ['{natural rubber,rubber} latex', 'latex {gloves,condoms}']
  hints: ['rubber {,gloves}']
lentil: { name: lentil }
lobster: { name: lobster }
lupin: { name: lupin, phrases: [lupine, lupin flour] }
macadamia: { name: macadamia, phrases: [macadamia nut] }
mango: { name: mango, phrases: [mangoes] }
melon: { name: melon }
metal: { name: metal, hints: ['{,cheap} {jewelry,jewellery}'] }
milk: { name: milk, phrases: ["cow's milk {,protein}", milk protein] }
mold: { name: mold, phrases: [mould, '{mold,mould} spores', mildew] }
mosquito-bites: { name: mosquito bites, phrases: [mosquito, mosquitoes, mozzie bites] }
msg: { name: MSG, phrases: [monosodium glutamate] }
mushroom: { name: mushroom }
mussel: { name: mussel }
mustard: { name: mustard }
nickel: { name: nickel }
nut: { name: nuts }
oats: { name: oats, phrases: [oat, oatmeal] }
onion: { name: onion }
orange: { name: orange, phrases: [orange juice] }
oyster: { name: oyster }
pea: { name: peas, phrases: [pea] }
peach: { name: peach, phrases: [peaches] }
peanut: { name: peanut, phrases: [groundnut, monkey nut, 'peanut {butter,oil}', arachis oil] }
pecan: { name: pecan, phrases: [pecan nut] }
pine-nut: { name: pine nut }
pineapple: { name: pineapple }
pistachio: { name: pistachio, phrases: [pistachio nut] }
poison-ivy: { name: poison ivy }
pollen: { name: pollen, phrases: [hay fever, hayfever] }
pork: { name: pork }
potato: { name: potato, phrases: [potatoes] }
rabbit-dander: { name: rabbits, term: rabbit dander, phrases: ['rabbit {,fur}'] }
ragweed: { name: ragweed, phrases: [ragweed pollen] }
raspberry: { name: raspberry, phrases: [raspberries] }
red-dye: { name: red dye, phrases: ['red food {dye,coloring,colouring}', red 40] }
red-meat: { name: red meat, hints: [alpha-gal] }
rice: { name: rice }
rye: { name: rye }
salmon: { name: salmon }
scallop: { name: scallop }
seafood: { name: seafood, phrases: [sea food] }
sesame: { name: sesame, phrases: ['sesame {seed,oil}', tahini] }
shellfish: { name: shellfish, phrases: [shell fish] }
shrimp: { name: shrimp, phrases: [prawn] }
soap: { name: soap }
soy: { name: soy, phrases: [soya, soybean, '{soy,soya} {bean,milk,protein}'] }
squid: { name: squid, phrases: [calamari] }
strawberry: { name: strawberry, phrases: [strawberries] }
sulfites: { name: sulfites, phrases: [sulphite, sulfite, metabisulfite] }
sunflower-seed: { name: sunflower seed }
sunscreen: { name: sunscreen, phrases: ['sun {cream,screen,block}', sunblock] }
tartrazine: { name: tartrazine, phrases: ['yellow {dye,5}'] }
tomato: { name: tomato, phrases: [tomatoes] }
tree-nut: { name: tree nuts }
tree-pollen: { name: tree pollen, hints: [trees] }
tuna: { name: tuna }
walnut: { name: walnut }
wasp-venom: { name: wasp stings, term: wasp venom, phrases: [wasp, yellow jacket, stung by wasp] }
watermelon: { name: watermelon }
weed-pollen: { name: weed pollen }
wheat: { name: wheat, phrases: [wheat flour] }
wool: { name: wool }
yeast: { name: yeast }
