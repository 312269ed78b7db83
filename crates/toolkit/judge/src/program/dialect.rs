//! How each language is built. A source is tried in each dialect of its ending, in this order.

use std::path::Path;

pub(super) struct Dialect {
    /// A selector of the catalogue's `dialect`.
    pub name: &'static str,
    pub endings: &'static str,
    /// The first that is installed is used.
    pub compilers: &'static str,
    /// The words in capitals are replaced.
    pub arguments: &'static str,
    /// More arguments, for a checked build. The first set that the compiler takes is used.
    pub checks: &'static [&'static str],
    pub product: Product,
}

impl Dialect {
    pub(super) fn is_c_family(&self) -> bool {
        [C.compilers, CPP.compilers].contains(&self.compilers)
    }
}

/// The dialects that a file's ending stands for.
pub(super) fn dialects_of(file: &Path) -> impl Iterator<Item = &'static Dialect> {
    let ending = file.extension().unwrap_or_default();
    DIALECTS
        .iter()
        .filter(|it| it.endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Whether a file is named as a source in some language that the judge knows.
pub fn is_source(file: &Path) -> bool {
    dialects_of(file).next().is_some()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Product {
    Native,
    Classes,
    Assembly,
    /// The check prints the real interpreter, which starts far sooner than a version manager.
    Script,
}

macro_rules! c_family {
    ($arguments:literal) => {
        concat!(
            "-O2 -DONLINE_JUDGE -Wreturn-type -Wuninitialized -Wparentheses -Wempty-body -Wformat \
             -Warray-bounds -Wunused-value -o PROGRAM ",
            $arguments
        )
    };
}

const PYTHONS: &str = if cfg!(windows) { "python py python3" } else { "python3 python" };

const SANITISERS: &[&str] = &[
    "-O0 -g -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all \
     -ftrivial-auto-var-init=pattern",
    "-O0 -g -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all",
    "-O0 -g -D_GLIBCXX_ASSERTIONS",
];

const C: Dialect = Dialect {
    name: "c",
    endings: "c",
    compilers: "gcc clang cc",
    arguments: c_family!("-x c SOURCE -lm"),
    checks: SANITISERS,
    product: Product::Native,
};

const CPP: Dialect = Dialect {
    name: "cpp",
    endings: "cpp cc cxx c++",
    compilers: "g++ clang++ c++",
    arguments: c_family!("-std=gnu++2a -pthread -x c++ SOURCE"),
    ..C
};

const FREE_PASCAL: Dialect = Dialect {
    name: "free-pascal",
    endings: "pas pp",
    compilers: "fpc",
    arguments: "-O2 -dONLINE_JUDGE -CsSTACK -l- -v0ew -FE. -oPROGRAM SOURCE",
    checks: &["-O- -Cr -Co -Ct -gl -gt"],
    product: Product::Native,
};

const JAVA: Dialect = Dialect {
    name: "java",
    endings: "java",
    compilers: "javac",
    arguments: "-encoding UTF-8 -sourcepath ROOTS -d . SOURCE",
    checks: &[],
    product: Product::Classes,
};

const MONO: Dialect = Dialect {
    name: "mono",
    endings: "cs",
    compilers: "mcs",
    arguments: "-optimize+ -debug -define:ONLINE_JUDGE -r:System.Numerics -out:solution.exe SOURCE",
    checks: &[],
    product: Product::Assembly,
};

const fn native(
    name: &'static str,
    endings: &'static str,
    compilers: &'static str,
    arguments: &'static str,
) -> Dialect {
    Dialect { name, endings, compilers, arguments, checks: &[], product: Product::Native }
}

pub(super) static DIALECTS: [Dialect; 14] = [
    C,
    Dialect {
        name: "old-c",
        arguments: c_family!("-std=gnu89 -I. -IFOLDER -include habits.h -x c SOURCE -lm"),
        ..C
    },
    CPP,
    Dialect {
        name: "old-cpp",
        arguments: c_family!(
            "-std=gnu++14 -fpermissive -pthread -I. -IFOLDER -include habits.h -x c++ SOURCE"
        ),
        ..CPP
    },
    Dialect {
        name: "pascal-abc",
        endings: "pas",
        compilers: "pabcnetcclear",
        arguments: "SOURCE",
        ..MONO
    },
    FREE_PASCAL,
    Dialect {
        name: "delphi",
        endings: "pas pp dpr",
        arguments: "-Mdelphi -O2 -dONLINE_JUDGE -CsSTACK -l- -v0ew -FE. -oPROGRAM SOURCE",
        ..FREE_PASCAL
    },
    Dialect {
        product: Product::Script,
        ..native("python", "py", PYTHONS, "-I -Xutf8 -c CHECK_SYNTAX SOURCE")
    },
    native("go", "go", "go", "build -o PROGRAM SOURCE"),
    JAVA,
    Dialect {
        name: "java-1251",
        arguments: "-encoding Cp1251 -sourcepath ROOTS -d . SOURCE",
        ..JAVA
    },
    MONO,
    Dialect {
        name: "dotnet",
        compilers: "dotnet",
        arguments: "build -c Release -o . --nologo -v q --disable-build-servers",
        ..MONO
    },
    native(
        "rust",
        "rs",
        "rustc",
        "-O --edition 2021 --cfg ONLINE_JUDGE --crate-name solution -o PROGRAM SOURCE",
    ),
];
