language: en
description: English seed words for the poles of valence, arousal and dominance.
provenance: The words are model-labelled.
axes:
  - [positive, negative]
  - [excited, calm]
  - [dominant, submissive]
categories:
  positive:
    label: Positive
    words: [happiness, love, joy, wonderful, delightful, kindness, generous, honest, success, celebration,
      healthy, sunshine, paradise, beautiful, delicious, gift, vacation, hug, laugh, friendship]
  negative:
    label: Negative
    words: [misery, hatred, grief, horrible, disgusting, cruelty, selfish, dishonest, failure, disaster,
      disease, pollution, hell, ugly, rotten, garbage, funeral, torture, murder, betrayal]
  excited:
    label: Excited
    words: [excitement, thrill, ecstatic, passion, exhilarating, euphoria, adventure, erotic, panic, rage,
      terror, furious, scream, attack, explosion, emergency, adrenaline, frenzy, intense, speed]
  calm:
    label: Calm
    words: [calm, serene, relaxed, peaceful, tranquil, gentle, soothing, quiet, sleep, slow, nap, idle, bland,
      monotonous, dull, boring, weary, lethargic, listless, dreary]
  dominant:
    label: Dominant
    words: [powerful, dominant, strong, confident, control, command, authority, mighty, conquer, leadership,
      victory, mastery, assertive, bold, influential, decisive, invincible, triumph, govern, competent]
  submissive:
    label: Submissive
    words: [powerless, submissive, weak, helpless, timid, obey, vulnerable, frail, surrender, defeated, meek,
      dependent, inferior, insecure, feeble, servile, docile, oppressed, cower, incapable]
