import { setOf } from "../../../text/lists.ts";
import type { Names } from "./names.ts";
import { childrenOf, type PythonNode } from "./syntax.ts";

// NumPy, pandas and PyTorch can write files and run code in too many ways to bar each, so what only computes is listed.

export const ARRAY_MODULES = setOf("numpy pandas torch");

/** Left out on purpose: `apply`, `agg`, `transform`, `pivot_table`, `query` and `eval`, which take a method or code as text. */
const COMPUTES =
  setOf(`__version__ array asarray arange linspace zeros ones full eye identity diag reshape ravel flatten transpose T
  concatenate stack vstack hstack shape size ndim dtype dtypes astype nbytes tolist item sum prod mean average median std var min max
  argmin argmax argsort sort cumsum cumprod diff percentile quantile nanmean nanstd nanmin nanmax nansum corrcoef cov histogram bincount
  unique where nonzero count_nonzero any all isnan isinf isfinite isclose allclose array_equal abs sqrt exp log log2 log10 power sin cos
  tan tanh floor ceil round clip maximum minimum dot matmul outer cross trace polyfit interp linalg norm inv det eig eigvals svd solve
  random seed rand randn randint normal uniform choice default_rng integers pi e nan inf float16 float32 float64 int8 int16 int32 int64
  uint8 finfo iinfo eps files DataFrame Series Timestamp Timedelta to_datetime to_numeric date_range concat merge head tail sample
  describe info columns index values loc iloc empty count nunique value_counts isna isnull notna notnull isin between dropna fillna drop
  duplicated drop_duplicates sort_values sort_index reset_index set_index groupby rolling nlargest nsmallest idxmin idxmax corr mode
  first last select_dtypes memory_usage to_dict to_list to_numpy iterrows str dt contains len year month day date
  tensor cuda backends mps is_available device_count get_device_name version keys items get append join split strip lower upper startswith endswith`);

/** Whether every attribute in the program is one that only computes, or belongs to another module or a known call. */
export function onlyComputesWithArrays(node: PythonNode, names: Names, known: ReadonlySet<number>): boolean {
  if (node.name === "Decorator") return false;
  if (node.name === "ImportStatement") return !/\bfrom\s+(?:numpy|pandas|torch)\b/.test(names.text(node));
  if (node.name !== "PropertyName")
    return childrenOf(node).every((child) => onlyComputesWithArrays(child, names, known));
  if (known.has(node.from) || COMPUTES.has(names.text(node))) return true;
  const [module = ""] = (node.parent && names.qualified(node.parent))?.split(".") ?? [];
  return names.modules.includes(module) && !ARRAY_MODULES.has(module);
}
