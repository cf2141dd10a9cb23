//! The syllables from which places are named, in the accent of each kingdom.

use crate::content::Kingdom;

/// A name is a head, a link and a tail. Each list is words between spaces, which takes a third of
/// the memory of a list of strings. With fewer than 1,500 combinations, names would repeat.
pub struct Syllables {
    /// At most 5 letters, ending in a consonant.
    pub heads: &'static str,
    /// At most 2 letters. The first is empty.
    pub links: &'static str,
    /// At most 5 letters, starting with a vowel.
    pub tails: &'static str,
}

impl Kingdom {
    pub const fn syllables(self) -> Syllables {
        match self {
            Self::Ironhold => Syllables {
                heads: "Brand Brok Dorn Drum Eisk Falk Gald Grim Hald Hrod Jarn Keld Korv Lund \
                        Morg Nord Orm Rask Skald Skarn Stav Thur Torv Ulf Varg Volk",
                links: " en ul",
                tails: "ag agar ald arn arth edal eim ek erg estad evik ing isk olm ond ord orn oth \
                        und urg",
            },
            Self::Verdania => Syllables {
                heads: "Ael Ald Bel Briar Cael Ced Elm Fael Fern Gwyn Haz Iv Laur Lind Lor Mel \
                        Myr Nim Or Row Sor Syl Tam Thal Will Yar",
                links: " an es",
                tails: "aine alis ara ay elle enne eth ey ia iane iel ion is ith oire ora owen une \
                        yn ys",
            },
            Self::Sandhaven => Syllables {
                heads: "Akh Az Bahr Dar Dhal Faz Ghar Hash Isk Jal Kash Khem Mar Mir Nur Qad \
                        Qasr Rash Sab Sam Shir Tab Tash Yaz Zaf Zar",
                links: " al ez",
                tails: "abad ah akesh and ani ara at azar eh esh ib id im ira iya oum oun ud uk ur",
            },
        }
    }
}
