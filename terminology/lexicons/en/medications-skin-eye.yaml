# English wordings for concepts/medications-skin-eye.yaml. A hint only suggests its concept.
artificial-tears:
  name: artificial tears
  phrases: [lubricating eye drops, Systane, hypromellose, Hylo-Forte, Viscotears]
ear-drops: { name: ear drops, phrases: [eardrops] }
emollient:
  name: moisturizer
  term: emollient
  phrases:
    [
      moisturiser,
      '{moisturizing,moisturising,emollient,aqueous} cream',
      E45,
      Diprobase,
      Cetraben,
      Epaderm,
      Doublebase,
      Aquaphor,
    ]
eye-drops: { name: eye drops, phrases: [eyedrops] }
topical-corticosteroid:
  name: steroid cream
  term: topical corticosteroid
  phrases: ['{steroid,cortisone} {cream,ointment}', topical steroid]

acetazolamide: { name: acetazolamide, phrases: [Diamox] }
acitretin: { name: acitretin, phrases: [Soriatane, Neotigason] }
adapalene: { name: adapalene, phrases: [Differin] }
aflibercept: { name: aflibercept, phrases: [Eylea] }
azelaic-acid: { name: azelaic acid, phrases: [Finacea, Skinoren] }
benzoyl-peroxide: { name: benzoyl peroxide, phrases: [PanOxyl, Benzac, Acnecide] }
betamethasone: { name: betamethasone, phrases: [Betnovate, Diprosone, Diprolene, Celestone, Eleuphrat] }
bimatoprost: { name: bimatoprost, phrases: [Lumigan, Latisse] }
brimonidine: { name: brimonidine, phrases: [Alphagan, Mirvaso] }
brinzolamide: { name: brinzolamide, phrases: [Azopt] }
calcipotriene: { name: calcipotriene, phrases: [calcipotriol, Dovonex, Daivonex] }
chlorhexidine: { name: chlorhexidine, phrases: [Hibiclens, Hibiscrub, Corsodyl, Peridex, ChloraPrep] }
clobetasol: { name: clobetasol, phrases: [Dermovate, Temovate, Clobex] }
clobetasone: { name: clobetasone, phrases: [Eumovate] }
desonide: { name: desonide, phrases: [DesOwen] }
dorzolamide: { name: dorzolamide, phrases: [Trusopt] }
fluocinonide: { name: fluocinonide, phrases: [Lidex, Vanos] }
imiquimod: { name: imiquimod, phrases: [Aldara] }
isotretinoin: { name: isotretinoin, phrases: [Accutane, Roaccutane, Oratane, Claravis, Absorica] }
ketotifen: { name: ketotifen, phrases: [Zaditor, Zaditen] }
latanoprost: { name: latanoprost, phrases: [Xalatan, Monopost] }
minoxidil: { name: minoxidil, phrases: [Rogaine, Regaine, Loniten] }
olopatadine: { name: olopatadine, phrases: [Pataday, Patanol, Opatanol] }
pimecrolimus: { name: pimecrolimus, phrases: [Elidel] }
povidone-iodine: { name: povidone-iodine, phrases: [Betadine] }
salicylic-acid: { name: salicylic acid, phrases: [Compound W] }
timolol: { name: timolol, phrases: [Timoptic, Timoptol] }
travoprost: { name: travoprost, phrases: [Travatan] }
tretinoin: { name: tretinoin, phrases: [Retin-A, ReTrieve cream] }
triamcinolone: { name: triamcinolone, phrases: [Kenalog, Nasacort, Aristocort] }
