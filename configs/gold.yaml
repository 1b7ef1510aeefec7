# Gold sets by name. Each file is found by its name under --data, and checked against its SHA-256.
# `values` maps a dimension to its column. `word`, `category` and `rating` name or number a column.
fr-pitel:
  language: fr
  credit: affectkit, model-labelled
  bundled: reference/fr-pitel.tsv
emotaix:
  language: fr
  credit: Piolat and Bannour 2009
  files:
    emotaix.tsv: 5f8eae523ed4233d8b2ac316eeea480c24e97b6bb7864d9e2c34727900e88ad9
  word: '1'
  category: '4'
fan:
  language: fr
  credit: Monnier and Syssau 2014
  files:
    fr-monnier-2014.tsv: e1bd23b6b5f8e9f3531255bfaa1a9e543361962460b43b77c19bc136e8ad7f14
  values:
    valence: valence
    arousal: arousal
feel:
  language: fr
  credit: Abdaoui, Azé, Bringay and Poncelet 2017
  files:
    FEEL.csv: da40bcca6123e55f0f4908dbd535de043e6c24fb4ab1264a49a243a66baa631f
  values:
    joy: joy
    fear: fear
    sadness: sadness
    anger: anger
    surprise: surprise
    disgust: disgust
labmt-fr:
  language: fr
  credit: Dodds et al. 2015
  files:
    labMT2french.txt: 12089e3f745a342210fc2a7f9fe742bd1e0ae6127e93139042ceaf009312b29f
  values:
    valence: Havg
nrc-ail:
  language: en
  credit: Mohammad 2018
  files:
    NRC-AffectIntensity-Lexicon.txt: 45885c8f14db09170fba583bca756ffee35c2ed2bc3f3bf282b4e2d175032d11
nrc-emolex:
  language: en
  credit: Mohammad and Turney 2013
  files:
    NRC-Emotion-Lexicon-Wordlevel-v0.92.txt: 914b280025d6ea971381e2766534d152776caf74bc892e72d93c78b3b2afab10
nrc-vad:
  language: en
  credit: Mohammad 2018
  files:
    NRC-VAD-Lexicon.txt: 7ca443b2aed2d3fc62f65987783ea08bc95726a1fe3bb66ef551439786fb1125
  values:
    valence: Valence
    arousal: Arousal
    dominance: Dominance
warriner:
  language: en
  credit: Warriner, Kuperman and Brysbaert 2013
  files:
    Ratings_Warriner_et_al.csv: 78ac8107c78e116bb96538fae4faa47281a155f5f8fe39f30bbc6ea3db05b446
  values:
    valence: V.Mean.Sum
    arousal: A.Mean.Sum
    dominance: D.Mean.Sum
depechemood:
  language: en
  credit: Staiano and Guerini 2014
  files:
    DepecheMood_normfreq.txt: 7c04652a82a1c8c9fbb8b08e5fcebd3c3b033d3c25b6c87e4938609b55c1980c
  values:
    anger: ANGRY
    fear: AFRAID
    joy: HAPPY
    sadness: SAD
angst:
  language: de
  credit: Schmidtke, Schröder, Jacobs and Conrad 2014
  files:
    Schmidtke.xlsx: 1c55749c6d919ed413f51c9403eb624ea21cbe0cbe42aa6d92cd538e5e3c0b12
  word: G-word
  values:
    valence: VAL_Mean
    arousal: ARO_Mean_(ANEW)
    dominance: DOM_Mean
bawl-r:
  language: de
  credit: Võ et al. 2009
  files:
    bawl-r.csv: e1e3b145810adc1cd98c3fbbeb0a87a815b2665b6cb4c22c13404f4365f6c39d
  values:
    valence: valence
    arousal: arousal
denn-bawl:
  language: de
  credit: Briesemeister, Kuchinke and Jacobs 2011
  files:
    Briesemeisters_1.xls: dcd89116416ed2d0f2c56f7ff74b56e0ee5132e502f64a34a28ae40aeee17bb1
  word: WORD_LOWER
  values:
    joy: HAP_MEAN
    anger: ANG_MEAN
    sadness: SAD_MEAN
    fear: FEA_MEAN
    disgust: DIS_MEAN
stadthagen:
  language: es
  credit: Stadthagen-Gonzalez, Imbault, Pérez Sánchez and Brysbaert 2017
  files:
    es-stadthagen-gonzalez-2017.tsv: a1bdc11ae9ad82dee3ab9c7116de6bf6a9b29e7cc56ea0e5348ffa2f506ea71a
  values:
    valence: valence
    arousal: arousal
stadthagen-emotions:
  language: es
  credit: Stadthagen-González, Ferré, Pérez-Sánchez, Imbault and Hinojosa 2018
  files:
    es-stadthagen-gonzalez-2018.tsv: acbcf0768a078809de1885b357079af0cb7364e6b16e3773ffc61630f4065e67
  values:
    joy: happiness
    disgust: disgust
    anger: anger
    fear: fear
    sadness: sadness
sianipar:
  language: id
  credit: Sianipar, van Groenestijn and Dijkstra 2016
  files:
    id-sianipar-2016.tsv: 60f13cf384dbcf1c47f3f7a6e664c29d8671ae3b665d99ce95429d1d1bdb2427
  values:
    valence: valence
    arousal: arousal
    dominance: dominance
cvaw:
  language: zh
  credit: Lee, Li and Yu 2022
  files:
    CVAW_all_SD.csv: 9c2000865cc0869936a9b3a85205981fca27b0595b6086935407bc4622f37afb
  values:
    valence: Valence_Mean
    arousal: Arousal_Mean
simlex-999:
  task: similarity
  language: en
  credit: Hill, Reichart and Korhonen 2015
  files:
    SimLex-999.txt: ca00ff8515a36cde32d13c2b83def23f5a167b67db93ebfcfb7dae039ba22c0b
  rating: '4'
mturk-771:
  task: similarity
  language: en
  credit: Halawi, Dror, Gabrilovich and Koren 2012
  files:
    EN-MTurk-771.txt: 04dc297c9e86b6fa7cf8ef0e4ba2e2c8d3399ec68d92fb7a53c0b4aae27198b5
  rating: '3'
isear:
  task: labels
  language: en
  credit: Scherer and Wallbott 1994
  files:
    isear.csv: 370110fff70a1e1d9e23b10cf6db1f64876120fa02276afe5916fbfeb038cdca
  layout: isear
  labels:
    anger: anger
    disgust: disgust
    fear: fear
    guilt: guilt
    joy: joy
    sadness: sadness
    shame: shame
alm:
  task: labels
  language: en
  credit: Alm 2008
  files:
    GrimmsAll4labsagree.txt: 55a0a07e5a69491cff18bb7da1ef6114b23c18b1c8782721ab6e87d2ac7c6b5d
    Potter167All4labsagree.txt: be4b0ee0a69fcc14ef3526e9924b7143fd6ad4a4e3e3f9b20c8c3478ab70980d
    hcand460All4labsagree.txt: 515bba2e02c8cb234dc89473bf8a7264db6be095d6cefe46d16cd3c058f700e2
  layout: alm
  labels:
    '2': anger
    '3': fear
    '4': joy
    '6': sadness
    '7': surprise
wassa:
  task: labels
  language: en
  credit: Mohammad and Bravo-Marquez 2017
  files:
    anger-ratings-0to1.dev.gold.txt: 40f858d3f3391f77080fe428131d876b1f7472e9166c85045532ef11daf268dc
    anger-ratings-0to1.test.gold.txt: fdc68746155171f92e93c497f854ebe59ea32f633cda36328037aafbd23414d0
    anger-ratings-0to1.train.txt: 6fcfb170a804f93cb737713eeac3bb4528a9dc426d183691ad02673ccd4530e8
    fear-ratings-0to1.dev.gold.txt: 3d65116e8044ae94e66751f604b56ddc26a761b8ded1b01b2364a0df30647e8f
    fear-ratings-0to1.test.gold.txt: 88eb995fcd945b27129a04ad8db7443f2cab8972e3cdb6fbb8ef3d9f4fec7472
    fear-ratings-0to1.train.txt: 401cc28cd9e0bbbb1cfc88847d63ada0a83a388f853abe14fc153407956c80bc
    joy-ratings-0to1.dev.gold.txt: 2049eaaeb1198d683cfe84d5cc547a86c354d6dc0737ca1af3a36257aa3ce886
    joy-ratings-0to1.test.gold.txt: 8ced82a72457357e2099757f4cd622c8fb25668c0a5fd550a950a9a3fc069c7b
    joy-ratings-0to1.train.txt: d34cdae6a142541b874924ff4f998e14b7175e18e3235b7a5a5ace132f569c16
    sadness-ratings-0to1.dev.gold.txt: e500c5b97af7a82272bc204960c36d774723b910123a162924f95ec8fc54222d
    sadness-ratings-0to1.test.gold.txt: bc98d3eac67bf1c1aeb591daef08c95e4ceb13e9f65ccdd07303e2ddcc0d4d70
    sadness-ratings-0to1.train.txt: 9bb74c8c9b2c80a5555ac7c410176106db5cbf4ba84be3c6911cd24e0b7d2e04
  layout: tweets
  least_intensity: '0.5'
  labels:
    anger: anger
    fear: fear
    joy: joy
    sadness: sadness
semeval-2018:
  task: intensity
  language: en
  credit: Mohammad, Bravo-Marquez, Salameh and Kiritchenko 2018
  files:
    EI-reg-En-anger-dev.txt: bbce220a30bf3b89ef9d9615da68c88c96060fa167bb8dd93f913a8e336b6031
    EI-reg-En-anger-test-gold.txt: e3ba54b5e6cc6b2058014f16f4119420b11efc2149ed575cd2494ecccf998718
    EI-reg-En-anger-train.txt: 401b871be92c09adf178ffdf6f5f39a27dba61e434874ea9fc9cd3b3fb4b318a
    EI-reg-En-fear-dev.txt: f9b523a310a1d612c4a8880035fd48c4b5533e2b4150c774ef57e7e454cb8a61
    EI-reg-En-fear-test-gold.txt: d1de0036a38b9052155846dd53a5f2f04fb37720472aa9578ee935f3fdcad69a
    EI-reg-En-fear-train.txt: 86b2b01b99bf8b4a8bb5f201d3d05c812a5aa6e23edeb981ac582003203cbc06
    EI-reg-En-joy-dev.txt: 06fa31326139113566ea3bb02948117ce3b32fc6e869ff2f207caee822a9017e
    EI-reg-En-joy-test-gold.txt: 3b4c2d8827c7531676a0432d6630d173cfe9b51d300d46284cd53c0219a00e42
    EI-reg-En-joy-train.txt: e58aa9ed0f5669716c8946cafd67469718a6201de7640677d3d69e9d3ad79aaf
    EI-reg-En-sadness-dev.txt: a83e6f7197e2085e3a68e79a746396d35caefd9f3b8994bdb763197fc21ba169
    EI-reg-En-sadness-test-gold.txt: 62e167d8fc128d64dfc262f40dad4e65ac48f6fbd1289940717da873f7bfb133
    EI-reg-En-sadness-train.txt: ddd81a4f8a33b28fd6e64d8dd4a9fa7adfd773b7709b55a80e62840bbda2aaf3
  layout: tweets
