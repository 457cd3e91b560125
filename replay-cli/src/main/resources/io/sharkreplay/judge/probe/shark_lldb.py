"""lldb as the debugger of shark_native."""

import functools
import os
import sys
from typing import Dict, Iterator, List, Optional, Tuple

import lldb

sys.dont_write_bytecode = True

import shark_log as log  # noqa: E402
from shark_memory import Member, Type, Variable  # noqa: E402
from shark_native import Action, Debugger, Frame, Place, watch  # noqa: E402

FORMS = {
    lldb.eTypeClassEnumeration: "signed",
    lldb.eTypeClassArray: "array",
    lldb.eTypeClassPointer: "pointer",
    lldb.eTypeClassReference: "reference",
    lldb.eTypeClassStruct: "struct",
    lldb.eTypeClassClass: "struct",
}

# The program gets the files of the runner's directory, where lldb would give it a terminal.
STREAMS = ("standard-input", "../stdout", "../stderr")

# The libraries' debug information and lldb's own views of containers would take longer than the run.
SETTINGS = ("symbols.enable-external-lookup false", "target.enable-synthetic-value false")
types: Dict[Tuple[str, int], Type] = {}


class LldbType(Type):
    def __init__(self, kind: lldb.SBType) -> None:
        name, form = kind.GetName() or "", FORMS.get(kind.GetTypeClass(), "")
        if kind.GetTypeClass() == lldb.eTypeClassBuiltin:
            form = (
                "float" if kind.GetTypeFlags() & lldb.eTypeIsFloat else "unsigned" if "unsigned" in name else "signed"
            )
        super().__init__(form, name, kind.GetByteSize())
        self.kind = kind

    def target(self) -> Type:
        if self.form == "reference":
            return type_of(self.kind.GetDereferencedType())
        return type_of(self.kind.GetArrayElementType() if self.form == "array" else self.kind.GetPointeeType())

    def members(self) -> List[Member]:
        return [
            Member("" if it.IsBitfield() else it.GetName() or "", it.GetOffsetInBytes(), type_of(it.GetType()), is_base)
            for is_base, members in ((True, self.kind.get_bases_array()), (False, self.kind.get_fields_array()))
            for it in members
        ]

    def argument(self, index: int) -> Type:
        return type_of(self.kind.GetTemplateArgumentType(index))


def type_of(declared: lldb.SBType) -> Type:
    kind = declared.GetCanonicalType().GetUnqualifiedType()
    key = kind.GetName() or "", kind.GetByteSize()
    # Structures without a tag may all have one name.
    if "(unnamed" in key[0] or "(anonymous" in key[0]:
        key = declared.GetName() if declared.IsTypedefType() else str(len(types)), key[1]
    if key not in types:
        types[key] = LldbType(kind)
    return types[key]


class Lldb(Debugger):
    def __init__(self, debugger: lldb.SBDebugger) -> None:
        debugger.SetAsync(False)
        for setting in SETTINGS:
            debugger.GetCommandInterpreter().HandleCommand("settings set " + setting, lldb.SBCommandReturnObject())
        self.known_locals: Dict[Tuple[Place, int, int], List[Variable]] = {}
        self.target = debugger.GetSelectedTarget()
        self.actions: Dict[int, Action] = {}
        start = self.target.BreakpointCreateByName("main", self.target.GetExecutable().GetFilename())
        launch = self.target.GetLaunchInfo()
        launch.SetLaunchFlags(launch.GetLaunchFlags() & ~lldb.eLaunchFlagDisableASLR)
        launch.SetWorkingDirectory(os.getcwd())
        for number, name in enumerate(STREAMS):
            launch.AddOpenFileAction(number, os.path.abspath(name), number == 0, number > 0)
        error = lldb.SBError()
        self.process = self.target.Launch(launch, error)
        if error.Fail():
            raise OSError(error.GetCString())
        self.target.BreakpointDelete(start.GetID())
        self.pid = self.process.GetProcessID()
        self.thread = self.process.GetSelectedThread()
        self.unit = self.thread.GetFrameAtIndex(0).GetCompileUnit()
        self.file = self.thread.GetFrameAtIndex(0).GetLineEntry().GetFileSpec().GetFilename()

    def place_at(self, address: lldb.SBAddress, entry: lldb.SBLineEntry) -> Optional[Place]:
        if not entry.GetLine() or entry.GetFileSpec().GetFilename() != self.file or not address.GetFunction():
            return None
        function = address.GetFunction()
        start = function.GetStartAddress().GetLoadAddress(self.target)
        return Place(address.GetLoadAddress(self.target), entry.GetLine(), start, function.GetName().split("(")[0])

    def line_table(self) -> List[Place]:
        # An entry without an end address only closes a sequence.
        places = (
            self.place_at(it.GetStartAddress(), it) for it in self.unit if it.GetEndAddress() != it.GetStartAddress()
        )
        return sorted(filter(None, places), key=lambda place: place.address)

    def globals(self) -> List[Variable]:
        values = self.thread.GetFrameAtIndex(0).GetVariables(False, False, True, False)
        return [self.dereferenced(it) for it in self.variables(values, sys.maxsize)]

    def locals(self, place: Place) -> List[Variable]:
        return self.locals_of(self.thread.GetFrameAtIndex(0), place)

    def locals_of(self, frame: lldb.SBFrame, place: Place) -> List[Variable]:
        # Without optimisation, locals keep their addresses for as long as the stack pointer is the same.
        key = place, frame.GetCFA(), frame.GetSP()
        if key not in self.known_locals:
            values = frame.GetVariables(True, True, False, True, lldb.eNoDynamicValues)
            self.known_locals[key] = self.variables(values, place.line)
        return [self.dereferenced(it) for it in self.known_locals[key]]

    def variables(self, values: lldb.SBValueList, line: int) -> List[Variable]:
        found = []
        for value in values:
            name, declared = (value.GetName() or "").lstrip(":"), value.GetDeclaration()
            is_own = declared.GetFileSpec().GetFilename() == self.file and declared.GetLine() <= line
            if log.is_wanted(name) and (is_own or name == "this"):
                found.append(Variable(name, type_of(value.GetType()), value.GetLoadAddress(), declared.GetLine()))
        return found

    def dereferenced(self, variable: Variable) -> Variable:
        if variable.name != "this" and variable.type.form != "reference":
            return variable
        address = self.process.ReadPointerFromMemory(variable.address, lldb.SBError())
        return variable._replace(type=variable.type.target(), address=address)

    def frames(self) -> Iterator[Frame]:
        index = 0
        while self.thread.GetFrameAtIndex(index):
            frame = self.thread.GetFrameAtIndex(index)
            place = self.place_at(frame.GetPCAddress(), frame.GetLineEntry())
            if place:
                yield Frame(place, index, frame.GetPC(), functools.partial(self.locals_of, frame, place))
                if place.scope == "main":
                    return
            index += 1

    def read(self, address: int, size: int) -> bytes:
        error = lldb.SBError()
        data: bytes = self.process.ReadMemory(address, size, error)
        if error.Fail() or len(data) < size:
            raise OSError(error.GetCString())
        return data

    def break_at(self, address: int, action: Action) -> None:
        self.actions[self.target.BreakpointCreateByAddress(address).GetID()] = action

    def break_at_exit(self, action: Action) -> None:
        self.break_at(self.thread.GetFrameAtIndex(1).GetPC(), action)
        self.actions[self.target.BreakpointCreateByName("exit").GetID()] = action

    def run(self) -> Optional[int]:
        while True:
            self.process.Continue()
            if self.process.GetState() != lldb.eStateStopped:
                return int(self.process.GetExitStatus())
            self.thread = self.process.GetSelectedThread()
            if self.thread.GetStopReason() != lldb.eStopReasonBreakpoint:
                return None
            number = self.thread.GetStopReasonDataAtIndex(0)
            if not self.actions[number]():
                self.target.BreakpointDelete(number)


def __lldb_init_module(debugger: lldb.SBDebugger, _: object) -> None:
    adapter = Lldb(debugger)
    try:
        code = watch(adapter)
    finally:
        adapter.process.Kill()
    os._exit(code)
