# The code under which the Open Multilingual Wordnet files each language. Indonesian and Malay share most words.
{
  af: afr, ar: arb, bg: bul, bn: ben, ca: cat, cs: ces, cy: cym, da: dan, de: deu, el: ell, es: spa, et: est, eu: eus,
  fa: fas, fi: fin, fil: tgl, fr: fra, ga: gle, gl: glg, he: heb, hi: hin, hr: hrv, hu: hun, hy: hye, id: ind zsm,
  is: isl, it: ita, ja: jpn, ka: kat, ko: kor, la: lat, lt: lit, lv: lav, mk: mkd, ms: zsm ind, nb: nob, nl: nld, nn: nno,
  no: nob,
  pl: pol, pt: por, ro: ron, ru: rus, sh: hbs, sk: slk, sl: slv, sq: als, sv: swe, sw: swa, ta: tam, th: tha, tl: tgl,
  tr: tur, uk: ukr, ur: urd, vi: vie, zh: cmn
}
