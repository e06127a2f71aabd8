#pragma once

#include "tiller/describe.hpp"
#include "tiller/device.hpp"
#include "tiller/profile.hpp"

// The descriptions of Tiller's own structs, for files and forms that contain them.

namespace tiller {

Type describe(Of<DeadzoneShape> type);
Type describe(Of<DeadzoneOptions> type);
Type describe(Of<Curve> type);
Type describe(Of<Acceleration> type);
Type describe(Of<Travel> type);
Type describe(Of<Opposite> type);
Type describe(Of<Invert> type);
Type describe(Of<GyroSpace> type);
Type describe(Of<Binding> type);

Type describe(Of<ActionType> type);
Type describe(Of<Combine> type);
Type describe(Of<ScaleWhile> type);
Type describe(Of<Action> type);
Type describe(Of<ActionBindings> type);
Type describe(Of<Blocks> type);
Type describe(Of<Modifiers> type);
Type describe(Of<Context> type);
Type describe(Of<BindingOverride> type);
Type describe(Of<Preset> type);
Type describe(Of<ConfirmButton> type);
Type describe(Of<Profile> type);

Type describe(Of<TouchControlType> type);
Type describe(Of<TouchControl> type);
Type describe(Of<ControlType> type);
Type describe(Of<DeclaredControl> type);
Type describe(Of<DeclaredKind> type);
Type describe(Of<PadFamily> type);
Type describe(Of<StickCalibration> type);
Type describe(Of<Calibration> type);
Type describe(Of<SavedCalibration> type);

}  // namespace tiller
