"""Initials that a public table of scores does not show. A model chose them; no list is complete."""

from typing import Final

_BY_LANGUAGE: Final = {
    "en": "ASS AZZ COC COK CUM CNT DCK DIC DIK FAG FAP FCK FGT FKU FU FUC FUK FUQ FUX HOE JAP "
    "JIZ KOK KUM KYS NGR NIG PIS POO SEX SHT TIT VAG WOP WTF XXX",
    "de": "ARS FIK SAU",
    "es": "ANO HDP PTA PTO PUT",
    "fr": "CON CUL FDP NTM PD ZOB",
    "ja": "KSO UNK",
    "any": "KKK NAZ NZI SS",
}
RUDE_INITIALS: Final = frozenset(" ".join(_BY_LANGUAGE.values()).split())
