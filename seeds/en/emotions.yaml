language: en
description: English seed words for Plutchik's eight basic emotions, guilt and shame.
provenance: The words are model-labelled.
categories:
  anger:
    label: Anger
    words: [anger, angry, furious, rage, enraged, irate, wrath, outrage, infuriate, livid, irritated, annoyed,
      indignation, resentment, yell, seethe, tantrum, insult, provoke, hostile]
  anticipation:
    label: Anticipation
    words: [anticipation, expectant, expect, await, eager, hopeful, impatient, suspense, anticipate, yearn,
      longing, curious, foresee, expectation, wait, upcoming, imminent, prepare, countdown, forthcoming]
  disgust:
    label: Disgust
    words: [disgust, disgusted, revulsion, repugnance, repulsive, revolting, loathe, nauseating, distaste,
      abhor, aversion, sickening, yucky, vile, vomit, filthy, stench, putrid, rotten, feces]
  fear:
    label: Fear
    words: [fear, afraid, scared, terror, terrified, frightened, panic, dread, horror, anxious, fright,
      alarmed, apprehension, phobia, danger, tremble, threat, nightmare, menacing, flee]
  guilt:
    label: Guilt
    words: [guilt, guilty, remorse, remorseful, regret, contrite, repent, penitent, culpable, compunction,
      rueful, sorry, apologetic, conscience, apology, confess, atone, blame, wrongdoing, sin]
  joy:
    label: Joy
    words: [joy, happy, happiness, joyful, delight, elated, ecstatic, cheerful, glad, bliss, euphoria,
      jubilant, rejoice, merry, laugh, smile, celebrate, fun, triumph, festive]
  sadness:
    label: Sadness
    words: [sadness, sad, sorrow, grief, unhappy, despair, melancholy, depressed, heartbroken, miserable,
      mourn, dejected, gloomy, despondent, weep, bereavement, sob, loneliness, funeral, tragedy]
  shame:
    label: Shame
    words: [shame, ashamed, embarrassed, humiliation, mortified, disgrace, embarrassment, humiliate, dishonor,
      abashed, ignominy, sheepish, shameful, indignity, blush, cringe, stigma, ridicule, degrading, disrepute]
  surprise:
    label: Surprise
    words: [surprise, surprised, astonished, amazement, astound, startled, stunned, flabbergasted,
      dumbfounded, shock, amazed, astonishment, incredulous, stupefied, unexpected, sudden, gasp, wow,
      unforeseen, speechless]
  trust:
    label: Trust
    words: [trust, trusting, trustworthy, confidence, rely, faith, reliable, dependable, believe, entrust,
      confide, reassured, credible, assurance, loyal, honest, sincere, integrity, friend, fidelity]
