# English wordings for concepts/allergens.yaml. A hint only suggests its concept.
no-known-allergy: { name: no known allergies, phrases: [nka, no known allergy] }
no-known-drug-allergy: { name: no known drug allergies, phrases: [nkda, 'no known {medication,medicine} allergies'] }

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
animal-dander:
  name: animals
  term: animal dander
  phrases: ['{pet,animal} {dander,hair,fur}', pets]
  hints: [dander, fur]
bee-venom: { name: bee stings, term: bee venom, phrases: [bee, honey bee, stung by bee] }
cat-dander: { name: cats, term: cat dander, phrases: ['cat {hair,fur}', kitten] }
contrast-media:
  name: contrast dye
  term: contrast media
  phrases: ['contrast {,medium,agent,material}', '{iv,x-ray,xray,scan,radiology} {dye,contrast}', radiocontrast]
  hints: [dye]
dairy: { name: dairy, phrases: ['dairy {products,foods}'] }
dog-dander: { name: dogs, term: dog dander, phrases: ['dog {hair,fur}'] }
dust: { name: dust, phrases: [house dust] }
dust-mite: { name: dust mites, phrases: [house dust mite], hints: [mites] }
egg: { name: egg, phrases: ["{hen's,chicken} egg", 'egg {white,yolk}'] }
fish: { name: fish }
gluten: { name: gluten }
grass-pollen: { name: grass pollen, phrases: [grass] }
iodine: { name: iodine }
lactose: { name: lactose }
latex:
  name: latex
  phrases: ['{natural rubber,rubber} latex', 'latex {gloves,condoms}']
  hints: ['rubber {,gloves}']
milk: { name: milk, phrases: ["cow's milk {,protein}", milk protein] }
mold: { name: mold, phrases: [mould, '{mold,mould} spores', mildew] }
nickel: { name: nickel }
nut: { name: nuts }
peanut: { name: peanut, phrases: [groundnut, monkey nut, 'peanut {butter,oil}', arachis oil] }
pollen: { name: pollen }
seafood: { name: seafood, phrases: [sea food] }
sesame: { name: sesame, phrases: ['sesame {seed,oil}', tahini] }
shellfish: { name: shellfish, phrases: [shell fish] }
shrimp: { name: shrimp, phrases: [prawn] }
soy: { name: soy, phrases: [soya, soybean, '{soy,soya} {bean,milk,protein}'] }
strawberry: { name: strawberry, phrases: [strawberries] }
tree-nut: { name: tree nuts }
wasp-venom: { name: wasp stings, term: wasp venom, phrases: [wasp, yellow jacket, stung by wasp] }
wheat: { name: wheat, phrases: [wheat flour] }
