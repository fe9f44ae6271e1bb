//! The switches of the simulated solutions. `dslr_solver`, `grid_solver` and `student` say what each does.
//!
//! A bug in reading, printing or ending is listed under the problem that it is tried on.

macro_rules! bugs {
    (dslr: [$($dslr:ident,)*], grid: [$($grid:ident,)*], other: [$($other:ident,)*],) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Bug {
            $($dslr,)* $($grid,)* $($other,)*
        }

        pub(super) const DSLR_BUGS: &[Bug] = &[$(Bug::$dslr,)*];
        pub(super) const GRID_BUGS: &[Bug] = &[$(Bug::$grid,)*];
    };
}

bugs! {
    dslr: [
        DoublesOnlyUpwards, NoRotations, Keeps10000,
        SmallTargetsOnly, FourDigitTargetsOnly, WrongFrom4321, TargetZero, SmallStartsOnly,
        GoesDeep, TailReversed, LevelByLevelHalfMissing, Overwrites, StartUnmarked, Stack,
        DepthCap, Backwards, FirstLost, Doubled, AlwaysD, Dawdles, Unpadded, Modulo9999,
        Skips5000, SSticks, SAtOne, Swapped, HalfMissing, BackSNeverWraps, BackLMissing,
        HalvesOdd, Throws, NoLineIfLong, NeverQueued, VisitedList, Slow, ReadsFile, ReadsDrive,
        KeepsLog, Overruns, NoReturn, ReadsTwice, NeverEnds, Pauses, ExitCode, Silent,
    ],
    grid: [
        TurnsLate, ChoiceHeadsBack, RepeatEndsSearch, Shadows,
        DigitRowsMisread, SmallTable, AnyNeighbour, Neighbours, YesIfNine, StaleMemory,
        StartSkipped, SharedMemory, NoHeading, MarksArrivalAtChoice, NoMemory, MemoryKeyModulo8,
        TwoTables, LoopIsYes, JoinedKey, VisitCap, StepCap, ChoiceOnce, FewChoices,
        NoSecondChoice, ChoiceKeeps, SeenWayEnds, MemoryDropped, Clamped, MinusAdds, NoNine,
        NoZero, UpIsDown, UnderscoreSwapped, SevenTurns, BarSwapped, Dice, NeverStraight,
        NeverBack, SquareOnly, NoWrap, TopLost, Modulo10, Modulo15, NoCount, LowerCase,
        Booleans, Sticky, Case40, NoSpaces, Recursive, FirstOnly, TenCases, OneShort, OneOver,
        SlowStart,
    ],
    other: [
        // For AOJ.
        WantsCount,
        // For both problems.
        NoVisitedSet,
        // These only mark another build.
        MovedIn, Checked,
    ],
}
